"""Where the mines are: the secret of a Minesweeper game."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from games.mines.grid import Grid

MINE = "*"
SAFE = "."


@dataclass(frozen=True)
class Layout:
    grid: Grid
    marks: str  # MINE or SAFE for each cell

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Self:
        return cls(Grid(len(rows), len(rows[0])), "".join(rows))

    @classmethod
    def from_mines(cls, grid: Grid, mines: Collection[int]) -> Self:
        marks = [SAFE] * grid.size
        for cell in mines:
            marks[cell] = MINE
        return cls(grid, "".join(marks))

    @property
    def rows(self) -> list[str]:
        return self.grid.split(self.marks)

    @property
    def mine_count(self) -> int:
        return self.marks.count(MINE)

    @property
    def mines(self) -> list[int]:
        return [cell for cell, mark in enumerate(self.marks) if mark == MINE]

    def is_mine(self, cell: int) -> bool:
        return self.marks[cell] == MINE

    def number(self, cell: int) -> int:
        return sum(self.marks[other] == MINE for other in self.grid.neighbours[cell])

    def openings(self) -> Iterator[set[int]]:
        """Each region that one click on a zero opens, with its rim of numbers."""
        neighbours, mines = self.grid.neighbours, self.mines
        zeros = set(range(self.grid.size)).difference(mines, *(neighbours[mine] for mine in mines))
        while zeros:
            waiting = [zeros.pop()]
            region = set(waiting)
            while waiting:
                around = neighbours[waiting.pop()]
                region.update(around)
                waiting.extend(zeros.intersection(around))
                zeros.difference_update(around)
            yield region

    def bbbv(self) -> int:
        """3BV: the fewest clicks that clear the board without chording."""
        openings = list(self.openings())
        return len(openings) + self.grid.size - self.mine_count - len(set().union(*openings))
