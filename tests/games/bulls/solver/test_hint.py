import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest

import games
from games.bulls.rules import Setup, State, broken_clue, draw_secret, play
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import answer_table, as_codes, every_code
from games.bulls.solver.entropy import best_guess, entropy
from games.bulls.solver.hint import hint
from tests.games.bulls.solver.brute import bits, clues_for, codes_that_fit, random_clues


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("length", range(1, 11))
def test_hints_are_guesses_that_the_rules_accept_and_that_win(length, leading_zero, strict):
    setup = Setup(length, 15, leading_zero, strict)
    state = State(setup, draw_secret(setup, Random(length)))
    while not (state.won or state.lost):
        state = play(state, hint(setup, state.clues).guess)
    assert state.won


@pytest.mark.parametrize("seed", range(12))
def test_the_estimate_for_a_short_code_has_the_highest_entropy_and_can_win_if_an_equal_can(seed):
    setup = Setup(2 + seed % 2, 10, leading_zero=seed % 3 > 0, strict=seed % 5 == 4)
    clues = random_clues(setup, seed // 3, seed)
    codes = codes_that_fit(setup, clues)
    merits = {
        guess: (round(bits(guess, codes), 9), guess in codes)
        for guess in (codes if setup.strict else codes_that_fit(setup))
    }
    assert merits[best_guess(setup, clues, fitting(setup, clues))] == max(merits.values())


def test_a_sampled_hint_is_nearly_as_good_as_the_best_of_all_guesses():
    setup, clues = Setup(5, 10), clues_for("09632", "80352", "10587")
    codes = fitting(setup, clues).listed()
    table = answer_table(every_code(5), as_codes(codes))
    best = max(entropy(np.unique(row, return_counts=True)[1].tolist()) for row in table)
    assert bits(hint(setup, clues).guess, codes) >= 0.98 * best


@pytest.mark.parametrize("setup", [Setup(4, 2), Setup(4, 10, strict=True)], ids=["last guess", "strict"])
def test_the_hint_fits_the_clues_when_it_must(setup):
    clues = clues_for("0129", "0123")
    assert broken_clue(hint(replace(setup, max_guesses=3, strict=False), clues).guess, clues) == 0
    assert broken_clue(hint(setup, clues).guess, clues) is None


def test_the_only_code_left_is_the_hint():
    clues = clues_for("5826", "1894", "2760", "7685", "7241", "0257")
    found = hint(Setup(4, 10), clues)
    assert (found.guess, found.remaining, found.can_win) == ("5826", 1, True)


def test_a_hint_repeats_in_other_threads_and_processes():
    setup, clues = Setup(8, 10), clues_for("06894235", "89605741")
    with ThreadPoolExecutor(4) as threads:
        (given,) = set(threads.map(lambda _: hint(setup, clues), range(8)))
    script = f"from games.bulls.rules import *; from {hint.__module__} import hint; print(hint({setup}, {clues}))"
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(games.__file__).parents[1],
        env=os.environ | {"PYTHONHASHSEED": "random"},
        text=True,
    )
    assert printed.strip() == repr(given)
