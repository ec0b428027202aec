from collections import Counter
from functools import cache
from random import Random

import pytest

from common.refusal import Refusal
from games.bulls.answers import possible_answers, read_answers
from games.bulls.rules import DIGITS, Answer, Clue, Setup, draw_secret, score
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.reverse import ReversePosition, play, wrong_answers
from tests.games.bulls.solver.brute import codes_that_fit


def honest_game(secret, play=play):
    answers = ()
    while not (current := play(len(secret), answers)).solved:
        answers += (score(secret, current.guess),)
    return current


@pytest.mark.parametrize(("length", "codes", "total"), [(3, 720, 3_575), (4, 5040, 26_274)])
def test_all_codes_take_the_fewest_guesses_possible_and_none_more_than_7(length, codes, total):
    games, play_once = Counter(), cache(play)  # most games begin alike
    for secret in codes_that_fit(Setup(length, 10)):
        end = honest_game(secret, play_once)
        assert end.guess == secret
        games[len(end.clues)] += 1
    assert games.total() == codes
    assert sum(guesses * count for guesses, count in games.items()) == total
    assert max(games) == 7


def test_at_four_digits_the_game_opens_with_0123_and_1456():
    assert play(4, ()) == ReversePosition((), "0123", 5040)
    assert play(4, (Answer(0, 1),)) == ReversePosition((Clue("0123", Answer(0, 1)),), "1456", 1440)


@pytest.mark.parametrize("length", range(1, 11))
def test_the_number_is_found_at_every_length(length):
    for secret in (DIGITS[::-1][:length], draw_secret(Setup(length, 10), Random(length))):
        end = honest_game(secret)
        assert (end.guess, end.remaining) == (secret, 1)
        assert len({clue.guess for clue in end.clues}) == len(end.clues) <= 14
        assert wrong_answers(end.clues, secret) == []


def test_a_game_is_not_solved_until_the_player_says_so():
    misses = (Answer(0, 0),) * 9
    assert (play(1, misses).remaining, play(1, misses).solved) == (1, False)
    assert play(1, (*misses, Answer(1, 0))).solved


@pytest.mark.parametrize("text", ["0A0B,0A0B", "0A0B,0A0B,1A1B,4A0B,0A1B"])
def test_the_clues_end_at_the_first_answer_that_leaves_no_code(text):
    end = play(4, read_answers(text, 4))
    assert (end.guess, end.remaining, end.solved, len(end.clues)) == (None, 0, False, 2)


def test_all_bulls_for_a_guess_that_was_ruled_out_is_a_contradiction():
    end = play(4, (Answer(3, 0), Answer(4, 0)))
    assert (end.guess, end.remaining, end.solved) == (None, 0, False)


def test_no_answer_may_follow_the_one_that_solved_the_game():
    with pytest.raises(Refusal, match="Answer 2 already says that the number was found"):
        play(4, read_answers("0A1B,4A0B,0A0B", 4))


def test_each_wrong_answer_is_shown_with_the_right_one():
    clues = (Clue("0123", Answer(0, 0)), Clue("4567", Answer(1, 0)), Clue("8901", Answer(0, 0)))
    assert wrong_answers(clues, "4819") == [(0, Answer(0, 1)), (2, Answer(0, 3))]


@pytest.mark.parametrize("length", range(1, 11))
def test_the_possible_answers_are_those_that_some_code_gives(length):
    assert possible_answers(length) == sorted(fitting(Setup(length, 10)).split(DIGITS[:length]))


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("", []),
        (" ", []),
        ("0A1B,1A2B", [(0, 1), (1, 2)]),
        ("1a2b", [(1, 2)]),
        ("１Ａ２ｂ，０ａ０Ｂ", [(1, 2), (0, 0)]),
        (" 1 A 2 B ,\u30002a0b ", [(1, 2), (2, 0)]),
        ("1A、2B", [(1, 0), (0, 2)]),
        (",4a,", [(4, 0)]),
    ],
)
def test_answers_are_read_as_people_type_them(text, answers):
    assert read_answers(text, 4) == tuple(answers)


def test_ten_bulls_take_two_digits():
    assert read_answers("0A10B,10A", 10) == (Answer(0, 10), Answer(10, 0))


@pytest.mark.parametrize(
    ("text", "length", "reason"),
    [
        ("0A1B,hello", 4, "“hello” is not an answer"),
        ("12", 4, "“12” is not an answer"),
        ("AB", 4, "“AB” is not an answer"),
        ("-1A2B", 4, "“-1A2B” is not an answer"),
        ("1A2B0A1B", 4, "with commas between answers"),
        ("1A\x00", 4, "“1A\ufffd” is not an answer"),
        pytest.param("9" * 5000 + "A", 4, "“9{20}…” is not an answer", id="huge"),
        ("3A1B", 4, "3A1B is impossible with a 4-digit number"),
        ("2a3b", 4, "2A3B is impossible"),
        ("1B", 1, "0A1B is impossible"),
        ("0A0B", 10, "0A0B is impossible with a 10-digit number"),
        pytest.param("1A," * 101, 4, "Too many answers: a game has at most 100", id="many"),
    ],
)
def test_each_fault_in_the_answers_has_its_own_message(text, length, reason):
    with pytest.raises(Refusal, match=reason):
        read_answers(text, length)


def test_at_five_digits_the_game_follows_the_stored_strategy():
    clues = honest_game("70392").clues
    stored = [strategy.next_guess(5, [clue.answer for clue in clues[:turn]]) for turn in range(len(clues))]
    assert [clue.guess for clue in clues] == stored
