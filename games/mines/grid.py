"""The shape of a board. A cell is its index in reading order."""

from dataclasses import dataclass
from functools import lru_cache
from math import dist

MIN_SIDE = 2
MAX_SIDE = 50


@dataclass(frozen=True)
class Grid:
    rows: int
    cols: int

    @property
    def size(self) -> int:
        return self.rows * self.cols

    @property
    def centre(self) -> int:
        return self.cell(self.rows // 2, self.cols // 2)

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return _neighbours(self.rows, self.cols)

    @property
    def neighbour_sets(self) -> tuple[frozenset[int], ...]:
        return _neighbour_sets(self.rows, self.cols)

    def cell(self, row: int, col: int) -> int:
        return row * self.cols + col

    def place(self, cell: int) -> tuple[int, int]:
        """The row and column of a cell, from 0."""
        return divmod(cell, self.cols)

    def distance(self, cell: int, other: int) -> float:
        return dist(divmod(cell, self.cols), divmod(other, self.cols))

    def split(self, marks: str) -> list[str]:
        """A string with one mark for each cell, as rows."""
        return [marks[start : start + self.cols] for start in range(0, self.size, self.cols)]


@lru_cache(maxsize=32)
def _neighbours(rows: int, cols: int) -> tuple[tuple[int, ...], ...]:
    return tuple(
        tuple(
            r * cols + c
            for r in range(max(row - 1, 0), min(row + 2, rows))
            for c in range(max(col - 1, 0), min(col + 2, cols))
            if (r, c) != (row, col)
        )
        for row in range(rows)
        for col in range(cols)
    )


@lru_cache(maxsize=8)
def _neighbour_sets(rows: int, cols: int) -> tuple[frozenset[int], ...]:
    return tuple(map(frozenset, _neighbours(rows, cols)))
