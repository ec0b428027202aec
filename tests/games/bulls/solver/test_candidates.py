import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bulls.rules import Answer, Clue, Setup, broken_clue, score
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import answer_number, answer_table, as_text
from tests.cases import BULLS
from tests.games.bulls.solver.brute import clues_for, codes_that_fit, random_clues


@pytest.mark.parametrize("game", BULLS["games"], ids=lambda game: game["secret"])
def test_counts_match_the_cases(game):
    setup = Setup(game["length"], 20, game["leading_zero"])
    clues = clues_for(game["secret"], *game["guesses"])
    assert [fitting(setup, clues[: made + 1]).count for made in range(len(clues))] == game["remaining"]


@pytest.mark.parametrize(("length", "parts"), BULLS["first_guess_partition"].items())
def test_the_first_guess_splits_the_codes_as_in_the_cases(length, parts):
    split = fitting(Setup(int(length), 10)).split("01234"[: int(length)])
    assert {str(answer): size for answer, size in split.items()} == parts


@pytest.mark.parametrize("length", range(1, 11))
def test_at_first_every_allowed_code_fits(length):
    assert fitting(Setup(length, 10)).count == math.perm(10, length)
    assert fitting(Setup(length, 10, leading_zero=False)).count == 9 * math.perm(9, length - 1)


@settings(max_examples=60)
@given(st.integers(1, 4), st.booleans(), st.integers(0, 4), st.integers())
def test_codes_and_splits_match_brute_force(length, leading_zero, count, seed):
    setup = Setup(length, 10, leading_zero)
    clues = random_clues(setup, count, seed)
    candidates, codes = fitting(setup, clues), codes_that_fit(setup, clues)
    assert list(candidates.listed()) == codes
    assert candidates.split("7025"[:length]) == Counter(score(code, "7025"[:length]) for code in codes)


@pytest.mark.parametrize("length", range(5, 11))
def test_long_codes_are_listed_and_split_as_the_rules_say(length):
    setup = Setup(length, 10, leading_zero=False)
    *clues, (guess, _) = random_clues(setup, length - 2, seed=length)
    candidates = fitting(setup, tuple(clues))
    codes = candidates.listed()
    assert len(set(codes)) == candidates.count > 1
    assert all(code[0] != "0" and broken_clue(code, clues) is None for code in codes)
    assert candidates.split(guess) == Counter(score(code, guess) for code in codes)


def test_contradictory_clues_leave_nothing_however_many_follow():
    clues = tuple(Clue(guess, Answer(0, 0)) for guess in ("0123", "4567", "0189"))
    candidates = fitting(Setup(4, 10), clues)
    assert (candidates.count, candidates.listed()) == (0, ())


def test_a_sample_holds_different_codes_in_their_true_shares():
    candidates = fitting(Setup(7, 10), clues_for("0618594", "7841350", "0634285"))
    codes = [as_text(code) for code in candidates.sample(4000, np.random.default_rng(0))]
    assert len(set(codes)) == 4000
    seen = Counter(score(code, "0915482") for code in codes)
    for answer, size in candidates.split("0915482").items():
        assert seen[answer] / 4000 == pytest.approx(size / candidates.count, abs=0.02)


@pytest.mark.parametrize("length", range(1, 11))
def test_the_table_of_answers_agrees_with_the_rules(length):
    codes = fitting(Setup(length, 10)).sample(20, np.random.default_rng(0))
    texts = [as_text(code) for code in codes]
    expected = [[answer_number(score(code, guess), length) for code in texts] for guess in texts[:7]]
    assert answer_table(codes[:7], codes).tolist() == expected
