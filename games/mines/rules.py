"""The rules of Minesweeper."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from games.mines.grid import Grid
from games.mines.layout import MINE, Layout

HIDDEN = "#"
FLAG = "F"
MAX_MOVES = 10_000


class Action(StrEnum):
    OPEN = "open"
    FLAG = "flag"


class Click(NamedTuple):
    action: Action
    cell: int


@dataclass(frozen=True)
class Position:
    """All that the player sees, and so all that a solver may see."""

    grid: Grid
    mine_count: int
    view: str  # for each cell HIDDEN, FLAG, its number, or MINE once one is opened

    @classmethod
    def untouched(cls, grid: Grid, mine_count: int) -> Self:
        return cls(grid, mine_count, HIDDEN * grid.size)

    @property
    def closed_count(self) -> int:
        return self.view.count(HIDDEN) + self.view.count(FLAG)

    @property
    def all_closed(self) -> bool:
        return self.closed_count == self.grid.size

    @property
    def mines_left(self) -> int:
        """As the counter beside the board shows it, which believes every flag."""
        return self.mine_count - self.view.count(FLAG)

    @property
    def progress(self) -> float:
        """The share of the safe cells that is open."""
        return (self.grid.size - self.closed_count - self.view.count(MINE)) / (self.grid.size - self.mine_count)

    @property
    def lost(self) -> bool:
        return MINE in self.view

    @property
    def won(self) -> bool:
        return not self.lost and self.closed_count == self.mine_count

    @property
    def over(self) -> bool:
        return self.lost or self.won

    def without(self, mark: str) -> Self:
        """The position with its flags taken off, or with the mine that was hit closed again."""
        return replace(self, view=self.view.replace(mark, HIDDEN))


def play(layout: Layout, position: Position, click: Click) -> Position:
    """The position after a click; an equal one if the click does nothing."""
    if click.action is Action.FLAG:
        return toggle_flag(position, click.cell)
    return _open(layout, position, targets(position, click.cell))


def toggle_flag(position: Position, cell: int) -> Position:
    view = position.view
    mark = {HIDDEN: FLAG, FLAG: HIDDEN}.get(view[cell], view[cell])
    return Position(position.grid, position.mine_count, view[:cell] + mark + view[cell + 1 :])


def targets(position: Position, cell: int) -> list[int]:
    """The cells that `open` steps on: a hidden cell itself, or the neighbours that a chord clears."""
    view = position.view
    if view[cell] == HIDDEN:
        return [cell]
    around = position.grid.neighbours[cell]
    if view[cell] == str(sum(view[other] == FLAG for other in around)):
        return [other for other in around if view[other] == HIDDEN]
    return []


def _open(layout: Layout, position: Position, cells: list[int]) -> Position:
    view = list(position.view)
    waiting = list(cells)
    while waiting:
        cell = waiting.pop()
        if view[cell] == HIDDEN:
            view[cell] = MINE if layout.is_mine(cell) else str(layout.number(cell))
            if view[cell] == "0":
                waiting.extend(position.grid.neighbours[cell])
    return replace(position, view="".join(view))
