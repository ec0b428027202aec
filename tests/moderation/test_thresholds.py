"""The arithmetic behind holding a result, and the figures that docs/reference.md states."""

import math
import random
from itertools import permutations

import pytest

from games.bulls import luck
from games.bulls.levels import SETUPS
from games.bulls.rules import Setup
from games.mines.pace import Win, count_too_fast

BY_NAME = {level.name: setup for level, setup in SETUPS.items()}
BEGINNER, INTERMEDIATE, EXPERT = (81, 10), (256, 40), (480, 99)


@pytest.mark.parametrize(
    ("size", "bbbv", "min_ms"),
    [(EXPERT, 100, 12_000), (EXPERT, 301, 15_000), (INTERMEDIATE, 30, 3_000), (INTERMEDIATE, 101, 5_000)],
)
def test_the_pace_limit_is_the_longer_of_the_levels_and_20_bbbv_a_second(size, bbbv, min_ms):
    assert count_too_fast([Win(*size, bbbv, min_ms - 1)]) == 1
    assert count_too_fast([Win(*size, bbbv, min_ms)]) == 0


def test_an_ordinary_win_ends_a_run_of_tiny_boards():
    instant, ordinary = Win(*BEGINNER, 10, 0), Win(*BEGINNER, 10, 5_000)
    assert count_too_fast([instant, instant, ordinary, instant]) == 0
    assert count_too_fast([instant] * 3 + [ordinary]) == 3


def test_one_tiny_board_is_not_held_along_with_a_large_one():
    assert count_too_fast([Win(*EXPERT, 150, 0), Win(*BEGINNER, 3, 0)]) == 1


def test_boards_won_by_their_first_click_are_never_held():
    assert count_too_fast([Win(*BEGINNER, 1, 0)] * 10) == 0


@pytest.mark.parametrize("setup", [Setup(3, 10), Setup(4, 10), Setup(4, 10, leading_zero=False)])
def test_the_bound_is_exact_for_a_win_within_two_guesses(setup):
    codes = [code for code in permutations(range(10), setup.length) if setup.leading_zero or code[0]]
    guess = codes[-1]
    answers = {(sum(a == b for a, b in zip(code, guess, strict=True)), len({*code} & {*guess})) for code in codes}
    assert luck.chance(setup, 1) == pytest.approx(1 / len(codes))
    assert luck.chance(setup, 2) == pytest.approx(len(answers) / len(codes))


def test_the_combined_chance_matches_a_simulation():
    rng, chances = random.Random(1), [0.1, 0.2, 0.5]
    as_lucky = sum(rng.random() * rng.random() * rng.random() <= math.prod(chances) for _ in range(100_000))
    assert luck.combined(chances) == pytest.approx(as_lucky / 100_000, rel=0.03)


@pytest.mark.parametrize(
    ("level", "runs"),
    [("easy", [4, 7, 0]), ("classic", [3, 5, 0]), ("five", [2, 4, 8]), ("expert", [2, 3, 5])],
)
def test_how_many_wins_in_a_row_in_one_two_or_three_guesses_are_held(level, runs):
    assert [luck.too_lucky([luck.chance(BY_NAME[level], guesses)] * 10) for guesses in (1, 2, 3)] == runs


@pytest.mark.parametrize("setup", BY_NAME.values())
def test_one_lucky_guess_is_not_held_after_the_best_of_ordinary_games(setup):
    ordinary = min(chance for guesses in range(1, 11) if (chance := luck.chance(setup, guesses)) > luck.LUCKY)
    assert luck.too_lucky([luck.chance(setup, 1)] + [ordinary] * 9) == 0


def test_an_ordinary_win_is_not_held_whatever_came_before():
    assert luck.too_lucky([0.4] + [1e-5] * 9) == 0
