from functools import cache
from itertools import groupby

import numpy as np
import pytest

from games.bulls.rules import Answer, Setup, score
from games.bulls.solver import strategy
from games.bulls.solver.codes import answer_number, answer_table, as_codes, as_text, every_code
from games.bulls.solver.search import UNREACHABLE, Effort, Search
from games.bulls.solver.strategy import line_of_play
from games.bulls.solver.symmetry import distinct_guesses
from tests.games.bulls.solver.brute import codes_that_fit

EXHAUSTIVE = Effort(width=5040, slack=1000)


@pytest.fixture(scope="module")
def four_digits():
    return Search(4, 7)


def guesses_needed(lines, secret, answers=()):
    guess = lines[line_of_play(answers)]
    return 1 if guess == secret else 1 + guesses_needed(lines, secret, (*answers, score(secret, guess)))


@pytest.mark.parametrize(
    ("answer", "total"),
    [(Answer(2, 2), 21), (Answer(1, 3), 30), (Answer(0, 4), 32), (Answer(3, 0), 97), (Answer(2, 1), 312)],
    ids=str,
)
def test_the_search_reaches_the_known_total_below_a_first_answer(four_digits, answer, total):
    codes = four_digits.everything[four_digits.answers(0, four_digits.everything) == answer_number(answer, 4)]
    cost = four_digits.run(codes, Effort(30, 0.6), made=((0, 1, 2, 3),))
    lines = dict(four_digits.lines(codes, (answer,)))
    assert len(codes) + cost == total
    assert sum(guesses_needed(lines, as_text(code), (answer,)) for code in four_digits.codes[codes]) == cost


def test_the_search_agrees_with_trying_every_strategy():
    guesses = codes_that_fit(Setup(2, 10))

    @cache
    def lowest_cost(codes):
        splits = set()
        for guess in guesses:
            answered = sorted((score(code, guess), code) for code in codes if code != guess)
            parts = groupby(answered, key=lambda pair: pair[0])
            splits.add(frozenset(tuple(code for _, code in part) for _, part in parts))
        return len(codes) + min(sum(map(lowest_cost, parts)) for parts in splits if codes not in parts)

    search = Search(2, 10)
    codes = search.everything[search.answers(0, search.everything) == answer_number(Answer(1, 0), 2)]
    texts = tuple(map(as_text, search.codes[codes]))
    assert search.run(codes, EXHAUSTIVE, made=((0, 1),)) == lowest_cost(texts)


def test_a_pass_below_a_settled_opening_keeps_it_and_loses_nothing():
    search = Search(3, 7)
    first = search.run(search.everything, Effort(1, 0.4))
    opening = {line: guess for line, guess in search.lines(search.everything) if "," not in line}
    second = search.run(search.everything, Effort(6, 0.4, settled=2))
    lines = dict(search.lines(search.everything))
    assert second < first
    assert opening.items() <= lines.items()
    assert sum(guesses_needed(lines, code) for code in codes_that_fit(Setup(3, 10))) == second


@pytest.mark.parametrize(("most_guesses", "cost"), [(10, 55), (9, UNREACHABLE)])
def test_one_digit_cannot_always_be_found_in_fewer_than_ten_guesses(most_guesses, cost):
    search = Search(1, most_guesses)
    assert search.run(search.everything, EXHAUSTIVE) == cost


def test_there_is_one_kind_of_first_guess_and_twenty_of_second():
    all_digits = 2**10 - 1
    assert every_code(4)[distinct_guesses(4, (), all_digits)].tolist() == [[0, 1, 2, 3]]
    assert len(distinct_guesses(4, ((0, 1, 2, 3),), all_digits)) == 20


def test_the_guesses_kept_split_the_codes_in_every_way_that_any_guess_does(four_digits):
    table = answer_table(four_digits.codes, four_digits.codes)
    second = four_digits.codes.tolist().index([0, 1, 4, 5])
    codes = np.flatnonzero((table[0] == answer_number(Answer(0, 2), 4)) & (table[second] == 0))
    present = int(np.bitwise_or.reduce(four_digits.digits[codes]))
    kept = distinct_guesses(4, ((0, 1, 2, 3), (0, 1, 4, 5)), present)
    splits = np.sort(table[:, codes], axis=1)
    assert len(kept) < 100
    assert set(map(bytes, splits[kept])) == set(map(bytes, splits))


def test_the_five_digit_strategy_finds_every_code_in_its_stated_total():
    def guesses_by_code(codes, answers=()):
        guess = as_codes([strategy.next_guess(5, answers)])
        numbers = answer_table(guess, codes)[0]
        for number in set(numbers.tolist()):
            answer = Answer(*divmod(number, 6))
            yield from (
                [len(answers) + 1] if answer.a == 5 else guesses_by_code(codes[numbers == number], (*answers, answer))
            )

    needed = list(guesses_by_code(every_code(5)))
    assert (len(needed), sum(needed)) == (30_240, strategy.TOTAL_GUESSES[5])
    assert max(needed) <= strategy.MOST_GUESSES[5]
