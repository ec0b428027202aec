"""The limits on a board's size and mines, for every file format."""

from common.refusal import Refusal, gettext_noop
from games.mines.grid import MAX_SIDE, MIN_SIDE, Grid
from games.mines.layout import Layout


def check_size(grid: Grid) -> None:
    if not (MIN_SIDE <= grid.rows <= MAX_SIDE and MIN_SIDE <= grid.cols <= MAX_SIDE):
        raise Refusal(
            gettext_noop("This board is %(rows)d × %(cols)d (rows × columns). Each side must be %(min)d to %(max)d."),
            rows=grid.rows,
            cols=grid.cols,
            min=MIN_SIDE,
            max=MAX_SIDE,
        )


def check_mines(layout: Layout) -> None:
    if layout.mine_count == 0:
        raise Refusal(gettext_noop("This board has no mine. It needs at least one."))
    if layout.mine_count == layout.grid.size:
        raise Refusal(gettext_noop("This board has no safe cell. It needs at least one."))
