from random import Random

import ms_toollib
import pytest

from games.mines.bbbv import Bbbv
from games.mines.buttons import ClickCounts
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.stats import measure
from tests.games.mines.boards import after, flags, opens, random_layout, untouched
from tests.games.mines.files.replays.makers import Game, evf, oracle

FIELDS = [(Grid(2, 2), 1), (Grid(3, 20), 8), (Grid(9, 9), 10), (Grid(8, 8), 40), (Grid(16, 16), 40), (Grid(16, 30), 99)]


@pytest.mark.parametrize(("grid", "mines"), FIELDS)
def test_a_board_measures_as_in_ms_toollib(grid, mines):
    for seed in range(25):
        layout = random_layout(grid, mines, Random(seed))
        theirs = oracle("a.evf", evf(Game(layout).do("lc lr", 0, 0)))
        board = [list(row) for row in theirs.board]
        ours = measure(layout, untouched(layout), untouched(layout), None)
        assert (ours.bbbv, ours.openings) == (ms_toollib.cal_bbbv(board), ms_toollib.cal_op(board))
        assert (ours.islands, ours.zini) == (theirs.isl, ms_toollib.cal_zini(board))


@pytest.mark.parametrize(("flagged", "solved"), [(2, 0), (1, 1)], ids=["a zero", "a number"])
def test_only_a_flag_on_a_zero_leaves_its_opening_unsolved(flagged, solved):
    layout = Layout.from_rows(["*..", "...", "..."])
    assert Bbbv.of(layout).solved(after(layout, flags(flagged) + opens(8))) == solved


def test_a_loss_has_the_time_that_its_pace_would_have_given():
    layout = Layout.from_rows(["....*.", "......", "....*."])
    stats = measure(layout, untouched(layout), after(layout, opens(0, 5, 4)), ClickCounts(3, 0, 1))
    assert (stats.estimated_ms(3000), stats.ioe, stats.per_second(0)) == (7500, 0.5, None)
