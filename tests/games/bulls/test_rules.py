from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.refusal import Refusal
from games.bulls.rules import (
    DIGITS,
    Answer,
    Clue,
    Setup,
    State,
    broken_clue,
    draw_secret,
    play,
    read_code,
    score,
)
from tests.cases import BULLS

LENGTHS = st.integers(1, 10)
SHUFFLES = st.permutations(DIGITS).map("".join)


def played(setup, secret, *guesses):
    state = State(setup, secret)
    for guess in guesses:
        state = play(state, guess)
    return state


@pytest.mark.parametrize("case", BULLS["scores"], ids=lambda case: f"{case['secret']}-{case['guess']}")
def test_scores_match_the_cases(case):
    assert score(case["secret"], case["guess"]) == Answer(case["a"], case["b"])


def test_an_answer_is_written_as_bulls_then_cows():
    assert str(score("52467", "53269")) == "2A1B"


@given(LENGTHS, SHUFFLES, SHUFFLES)
def test_a_cow_is_a_digit_that_the_secret_has_in_another_place(length, one, other):
    secret, guess = one[:length], other[:length]
    places = [secret.find(digit) for digit in guess]
    bulls = sum(found == place for place, found in enumerate(places))
    cows = sum(found not in (place, -1) for place, found in enumerate(places))
    assert score(secret, guess) == score(guess, secret) == (bulls, cows)


@given(LENGTHS, SHUFFLES, st.lists(SHUFFLES, max_size=8))
def test_the_secret_never_breaks_its_own_clues(length, secret, guesses):
    state = played(Setup(length, 10), secret[:length], *dict.fromkeys(guess[:length] for guess in guesses))
    assert broken_clue(state.secret, state.clues) is None


def test_the_first_of_several_broken_clues_is_named():
    clues = played(Setup(4, 10), "0123", "4567", "0189", "0198").clues
    assert broken_clue("2398", clues) == 1


@pytest.mark.parametrize("leading_zero", [True, False])
def test_every_allowed_secret_can_be_drawn_and_no_other(leading_zero):
    rng = Random(0)
    drawn = {draw_secret(Setup(2, 10, leading_zero), rng) for _ in range(2000)}
    assert drawn == {a + b for a, b in permutations(DIGITS, 2) if leading_zero or a != "0"}


@given(LENGTHS, st.booleans(), st.integers())
def test_a_drawn_secret_is_a_valid_guess(length, leading_zero, seed):
    secret = draw_secret(Setup(length, 10, leading_zero), Random(seed))
    assert read_code(secret, length, leading_zero=leading_zero) == secret


@pytest.mark.parametrize("text", ["0123", " 0123\n", "0 1 2 3", "０１２３", "０1\u3000２3"])
def test_a_code_is_read_as_people_type_it(text):
    assert read_code(text, 4) == "0123"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Nothing was entered. Type a 4-digit number"),
        (" \u3000", "Nothing was entered"),
        ("12a4", "“a” is not a digit"),
        ("-123", "“-” is not a digit"),
        ("1²34", "“²” is not a digit"),
        ("\u0661234", "“\u0661” is not a digit"),
        ("12\x004", r"“U\+0000” is not a digit"),
        ("123", "takes a 4-digit number, and that one has 3"),
        ("12345", "takes a 4-digit number, and that one has 5"),
        ("1232", "The digit 2 is repeated"),
        ("1２32", "The digit 2 is repeated"),
        ("0123", "the first digit cannot be 0"),
    ],
)
def test_each_fault_in_a_code_has_its_own_message(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_code(text, 4, leading_zero=False)
    with pytest.raises(Refusal, match=reason):
        played(Setup(4, 10, leading_zero=False), "5678", text)


@given(st.text(max_size=6) | st.text(DIGITS + "０１ ", max_size=5))
def test_any_text_is_refused_or_gives_a_valid_code(text):
    try:
        code = read_code(text, 3)
    except Refusal:
        return
    assert len(code) == len(set(code) & set(DIGITS)) == 3


def test_a_guess_adds_its_clue():
    state = played(Setup(5, 10), "52467", "５3 269")
    assert state.clues == (Clue("53269", Answer(2, 1)),)
    assert (state.won, state.lost) == (False, False)


def test_a_guess_already_made_is_refused_however_it_is_typed():
    with pytest.raises(Refusal, match="You have already guessed 4567"):
        played(Setup(4, 10), "0123", "4567", "8901", "４５ 67")


@pytest.mark.parametrize(("last", "won"), [("0123", True), ("0132", False)])
def test_the_last_guess_wins_or_loses(last, won):
    state = played(Setup(4, 2), "0123", "4567", last)
    assert (state.won, state.lost) == (won, not won)


def test_strict_mode_explains_which_answer_a_guess_breaks():
    with pytest.raises(Refusal) as refusal:
        played(Setup(4, 10, strict=True), "0123", "4567", "0189", "2398")
    assert str(refusal.value) == (
        "Strict mode: 2398 breaks answer 2: 0189 scored 2A0B, but would score 0A2B if the secret were 2398."
    )


def test_without_strict_mode_a_guess_may_break_an_answer():
    assert len(played(Setup(4, 10), "0123", "4567", "4568").clues) == 2


@pytest.mark.parametrize("pasted", ["\u200e1234", "\u202a12\u200b34\u202c", "\ufeff1234\u2060", "1\ufe0f234"])
def test_invisible_marks_in_a_pasted_code_are_dropped(pasted):
    assert read_code(pasted, 4) == "1234"
