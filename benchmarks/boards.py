"""Minesweeper games that are worked out beforehand, so that nothing runs between their clicks."""

from collections.abc import Iterable, Iterator

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import HIDDEN, Action, Click, Position, play

EXPERT = Grid(16, 30)


def winning_clicks(layout: Layout, order: Iterable[int], view: str = "") -> Iterator[tuple[int, Position]]:
    """Each safe cell that is still closed when its turn comes, with the position after it."""
    position = Position(layout.grid, layout.mine_count, view or HIDDEN * layout.grid.size)
    for cell in order:
        if position.view[cell] == HIDDEN and not layout.is_mine(cell):
            position = play(layout, position, Click(Action.OPEN, cell))
            yield cell, position
