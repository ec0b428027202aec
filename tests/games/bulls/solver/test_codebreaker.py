from functools import partial
from random import Random
from statistics import mean

import pytest

from games.bulls import rules
from games.bulls.rules import Answer, Clue, Setup, State
from games.bulls.solver import strategy
from games.bulls.solver.codebreaker import guess
from games.rivals import RIVALS

best_guess, easy_guess = partial(guess, "best"), partial(guess, "easy")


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


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("setup", [Setup(1, 10), Setup(3, 100, strict=True), Setup(4, 100, leading_zero=False)])
def test_all_keep_to_the_rules(rival, setup):
    assert all(guesses_taken(partial(guess, rival), setup, seed) for seed in range(3))


def test_the_best_one_does_not_always_open_alike():
    assert len({best_guess(Setup(4, 10), (), str(seed)) for seed in range(5)}) > 1


@pytest.mark.parametrize("leading_zero", [True, False])
def test_at_five_digits_the_best_one_plays_the_stored_strategy_with_its_digits_renamed(leading_zero):
    setup = Setup(5, 10, leading_zero)
    first = best_guess(setup, (), "seed")
    second = best_guess(setup, (Clue(first, Answer(0, 2)),), "seed")
    stored = strategy.next_guess(5, []), strategy.next_guess(5, [Answer(0, 2)])
    assert list(map(first.find, second)) == list(map(stored[0].find, stored[1]))
    assert all(guesses_taken(best_guess, setup, seed) for seed in range(6))
