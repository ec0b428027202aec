"""Cutting a position down to a phone's size. The piece is a whole board, so its numbers count only its own mines."""

from collections.abc import Iterator
from itertools import islice
from math import dist

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN, Action, Click, Position, play
from games.mines.solver.hint import Hint, safest
from games.mines.solver.steps import main_pattern

SIDE = 9
WINDOWS = 12  # that are compared
MOST_MOVES = 12  # to clear away what is easy only because of the cut


def cut(layout: Layout, position: Position, near: int) -> tuple[Position, Hint] | None:
    """A piece with the safe cell that was to be found near a cell, by the same pattern if any piece keeps it."""
    position = position.without(FLAG)
    missed = safest(position, near)
    if not missed or missed.risk:
        return None
    wanted, best = main_pattern(missed.steps), None
    for cells, grid in islice(_windows(position.grid, missed), WINDOWS):
        if piece := _piece(layout, position, cells, grid, missed):
            if main_pattern(piece[1].steps) is wanted:
                return piece
            best = best or piece
    return best


def _windows(grid: Grid, missed: Hint) -> Iterator[tuple[list[int], Grid]]:
    """The cells of each window that holds the safe cell, those that hold its last step most squarely first."""
    small = Grid(min(grid.rows, SIDE), min(grid.cols, SIDE))
    row, col = grid.place(missed.cell)
    rows, cols = zip((row, col), *(grid.place(clue.origin) for clue in missed.steps[-1].clues), strict=True)
    middle = (min(rows) + max(rows) - small.rows + 1) / 2, (min(cols) + max(cols) - small.cols + 1) / 2
    corners = [
        (top, left)
        for top in range(max(row - small.rows + 1, 0), min(row, grid.rows - small.rows) + 1)
        for left in range(max(col - small.cols + 1, 0), min(col, grid.cols - small.cols) + 1)
    ]
    for top, left in sorted(corners, key=lambda corner: dist(corner, middle)):
        yield [grid.cell(top + down, left + right) for down in range(small.rows) for right in range(small.cols)], small


def _piece(
    layout: Layout, position: Position, cells: list[int], grid: Grid, missed: Hint
) -> tuple[Position, Hint] | None:
    layout = Layout(grid, "".join(layout.marks[cell] for cell in cells))
    piece = Position.untouched(grid, layout.mine_count)
    for index, cell in enumerate(cells):
        if position.view[cell] != HIDDEN and piece.view[index] == HIDDEN:
            piece = play(layout, piece, Click(Action.OPEN, index))

    target = cells.index(missed.cell)
    for _ in range(MOST_MOVES):
        found = safest(piece, target) if piece.view[target] == HIDDEN else None
        if not found or found.risk:
            return None
        if target in found.steps[-1].safe or main_pattern(found.steps) is main_pattern(missed.steps):
            return piece, found
        for cell in found.steps[-1].safe:
            if piece.view[cell] == HIDDEN:
                piece = play(layout, piece, Click(Action.OPEN, cell))
    return None
