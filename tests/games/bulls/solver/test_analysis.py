from itertools import combinations
from random import Random

import pytest

from games.bulls.answers import possible_answers
from games.bulls.rules import Answer, Clue, Setup, draw_secret
from games.bulls.solver import contradiction
from games.bulls.solver.analysis import analyse
from games.bulls.solver.candidates import fitting
from tests.games.bulls.solver.brute import codes_that_fit, random_clues


@pytest.mark.parametrize("seed", range(8))
def test_the_numbers_are_the_first_hundred_that_fit(seed):
    setup = Setup(1 + seed % 4, 10, leading_zero=seed < 4)
    clues = random_clues(setup, seed // 3, seed)
    codes, found = codes_that_fit(setup, clues), analyse(setup, clues)
    assert (found.remaining, found.numbers) == (len(codes), tuple(codes[:100]))


def test_the_first_numbers_of_millions_are_found():
    assert fitting(Setup(10, 10, leading_zero=False)).first(2) == ("1023456789", "1023456798")


@pytest.mark.parametrize(("length", "seed"), [*((3, seed) for seed in range(10)), (4, 0), (6, 0), (7, 0), (7, 1)])
def test_no_smaller_set_of_answers_contradicts(length, seed):
    setup, rng, clues = Setup(length, 20), Random(seed), ()
    while len(clues) < 7 or fitting(setup, clues).count:
        clues += (Clue(draw_secret(setup, rng), rng.choice([a for a in possible_answers(length) if a.a < 2])),)
    found = analyse(setup, clues)
    assert found.smallest
    assert not fitting(setup, tuple(clues[index] for index in found.answers)).count
    assert all(fitting(setup, fewer).count for fewer in combinations(clues, len(found.answers) - 1))


def test_a_late_pair_is_named_rather_than_an_early_three():
    guesses = ["012", "345", "678", "345"]
    clues = tuple(Clue(guess, Answer(0, cows)) for guess, cows in zip(guesses, (0, 0, 0, 1), strict=True))
    assert analyse(Setup(3, 10), clues) == ((1, 3), True)


def test_past_the_budget_the_set_still_contradicts_and_is_not_called_smallest(monkeypatch):
    monkeypatch.setattr(contradiction, "WORK", 0)
    clues = (Clue("012", Answer(0, 0)), Clue("345", Answer(0, 0)), Clue("345", Answer(0, 1)))
    assert analyse(Setup(3, 10), clues) == ((0, 1, 2), False)
