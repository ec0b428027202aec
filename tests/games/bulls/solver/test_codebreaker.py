from random import Random
from statistics import mean

import pytest

from games.bulls import rules
from games.bulls.rules import Setup, State
from games.bulls.solver.codebreaker import best_guess, easy_guess


def guesses_taken(think, setup, seed):
    """The rules refuse a guess that is repeated, or breaks the setup."""
    state = State(setup, rules.draw_secret(setup, Random(f"secret {seed}")))
    while not state.won:
        assert not state.lost
        state = rules.play(state, think(setup, state.clues, str(seed)))
    return len(state.clues)


def test_the_best_one_needs_at_most_seven_guesses_and_the_easy_one_more():
    best, easy = ([guesses_taken(think, Setup(4, 100), n) for n in range(60)] for think in (best_guess, easy_guess))
    assert max(best) <= 7
    assert mean(easy) > mean(best) + 1


@pytest.mark.parametrize("think", [best_guess, easy_guess])
@pytest.mark.parametrize("setup", [Setup(1, 10), Setup(3, 100, strict=True), Setup(4, 100, leading_zero=False)])
def test_both_keep_to_the_rules(think, setup):
    assert all(guesses_taken(think, setup, seed) for seed in range(3))


def test_the_best_one_does_not_always_open_alike():
    assert len({best_guess(Setup(4, 10), (), str(seed)) for seed in range(5)}) > 1
