"""How the rivals of both games play."""

from itertools import pairwise
from random import Random
from statistics import fmean, median

import pytest

from games.bulls import levels, rules
from games.bulls.rivals import BULLS_RIVALS
from games.mines.generator import deal
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rivals import MINES_RIVALS
from games.rivals import RIVALS


def board(layout, start):
    return {"rows": layout.grid.rows, "cols": layout.grid.cols, "mines": layout.marks, "start": start}


def mines_plans(rival, grid, mine_count, count):
    layouts = (deal(grid, mine_count, grid.centre, Random(seed), no_guess=True, min_bbbv=2) for seed in range(count))
    return [MINES_RIVALS.plan(board(layout, grid.centre), rival, seed) for seed, layout in enumerate(layouts)]


def bulls_plans(rival, setup, count):
    secrets = (rules.draw_secret(setup, Random(f"secret {seed}")) for seed in range(count))
    return [BULLS_RIVALS.plan(levels.puzzle(setup, secret).spec, rival, seed) for seed, secret in enumerate(secrets)]


def test_each_minesweeper_rival_takes_its_usual_time_and_the_stronger_slip_less():
    plans = [mines_plans(rival, Grid(9, 9), 10, 60) for rival in RIVALS]
    times = [median(plan.moves[-1].ms for plan in played if plan.won) for played in plans]
    assert times == pytest.approx(MINES_RIVALS.usual_scores["beginner"], rel=0.25)
    easy, medium, *_others, best = (sum(plan.won for plan in played) for played in plans)
    assert 20 < easy < medium < best == 60


def test_each_bulls_rival_takes_its_usual_guesses():
    plans = [bulls_plans(rival, levels.SETUPS[levels.CLASSIC], 60) for rival in RIVALS]
    guesses = [fmean(plan.moves[-1].turn + (not plan.won) for plan in played) for played in plans]
    assert guesses == pytest.approx(BULLS_RIVALS.usual_scores["classic"], abs=0.4)


def test_the_best_clears_every_no_guess_expert_board_with_a_clock_and_progress_that_only_rise():
    for plan in mines_plans("best", Grid(16, 30), 99, 3):
        assert (plan.won, plan.moves[-1].progress) == (True, 1)
        assert all(a.ms < b.ms and a.progress < b.progress for a, b in pairwise(plan.moves))


@pytest.mark.parametrize("rival", RIVALS)
def test_no_rival_sees_through_a_fifty_fifty(rival):
    """The two boards look alike, so the same seed makes the same guess on both, and it is right on only one."""
    layouts = Layout.from_rows(["...*", "...."]), Layout.from_rows(["....", "...*"])
    for seed in range(5):
        assert sorted(MINES_RIVALS.plan(board(layout, 0), rival, seed).won for layout in layouts) == [False, True]


def test_a_beginner_who_needs_nine_guesses_beats_the_easy_rival_two_times_in_three():
    plans = bulls_plans("easy", levels.SETUPS[levels.EASY], 100)
    assert sum(not plan.won or plan.moves[-1].turn > 9 for plan in plans) >= 67
