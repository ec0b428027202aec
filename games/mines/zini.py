"""ZiNi: an estimate of the fewest clicks that clear a board with flags and chords, for one who knows the mines."""

from collections.abc import Iterable
from functools import lru_cache

from games.mines.bbbv import Bbbv
from games.mines.grid import Grid
from games.mines.layout import Layout

NEVER = -100  # the gain of a mine, which is never chorded on


@lru_cache(maxsize=16)  # a race ends with a hundred games of one board
def zini(layout: Layout) -> int:
    """Greedy ZiNi: make the chord that saves the most clicks. If none saves any, open the first unsolved cell."""
    # The community's programs break ties column by column, so the board is turned on its side.
    rows, cols = layout.grid.rows, layout.grid.cols
    board = _Board(Layout(Grid(cols, rows), "".join(layout.marks[col::cols] for col in range(cols))))
    clicks = 0
    while board.unsolved:
        if (gain := max(board.gains)) >= 0:
            clicks += board.chord(board.gains.index(gain))
        else:
            board.open([min(board.unsolved)])
            clicks += 1
    return clicks


class _Board:
    """`gains` holds the clicks that a chord on each cell would save."""

    def __init__(self, layout: Layout) -> None:
        bbbv = Bbbv.of(layout)
        self.neighbours = layout.grid.neighbours
        self.zeros = set().union(*bbbv.openings)
        self.unflagged = set(layout.mines)
        self.closed = set(range(layout.grid.size)) - self.unflagged
        # A chord on a closed cell costs two clicks: one to open it, and the chord.
        self.gains = [-2 if cell in self.closed else NEVER for cell in range(layout.grid.size)]
        self.unsolved: dict[int, set[int]] = {}  # the part of the 3BV that each cell belongs to
        for part in (*bbbv.openings, *({cell} for cell in bbbv.lone_numbers)):
            self.unsolved |= dict.fromkeys(part, part)
            self._add_around(part, 1)
        for mine in self.unflagged:
            self._add_around({mine}, -1)

    def chord(self, cell: int) -> int:
        """Open the cell, flag its mines and chord. Returns the clicks that this took."""
        flags = self.unflagged.intersection(self.neighbours[cell])
        clicks = (cell in self.closed) + len(flags) + 1
        self.unflagged -= flags
        for mine in flags:
            self._add_around({mine}, 1)
        self.open([cell, *self.neighbours[cell]])
        return clicks

    def open(self, cells: Iterable[int]) -> None:
        waiting = list(cells)
        while waiting:
            if (cell := waiting.pop()) not in self.closed:
                continue
            self.closed.remove(cell)
            self.gains[cell] += 1
            if part := self.unsolved.get(cell):
                self._add_around(part, -1)
                for solved in part:
                    del self.unsolved[solved]
            if cell in self.zeros:
                waiting.extend(self.neighbours[cell])

    def _add_around(self, cells: set[int], gain: int) -> None:
        for cell in cells.union(*(self.neighbours[each] for each in cells)):
            self.gains[cell] += gain
