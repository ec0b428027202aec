"""The parts of a board's 3BV. Each takes one click."""

from typing import NamedTuple, Self

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Position


class Bbbv(NamedTuple):
    openings: list[set[int]]  # the zeros of each
    lone_numbers: set[int]  # the safe cells that touch no zero

    @classmethod
    def of(cls, layout: Layout) -> Self:
        regions, mines = list(layout.openings()), layout.mines
        beside_mines = {cell for mine in mines for cell in layout.grid.neighbours[mine]}
        return cls([region - beside_mines for region in regions], beside_mines.difference(mines, *regions))

    @property
    def total(self) -> int:
        return len(self.openings) + len(self.lone_numbers)

    def solved(self, position: Position) -> int:
        opened = {cell for cell, mark in enumerate(position.view) if mark.isdigit()}
        return sum(zeros <= opened for zeros in self.openings) + len(self.lone_numbers & opened)

    def count_islands(self, grid: Grid) -> int:
        """An island is a connected group of lone numbers."""
        left, islands = set(self.lone_numbers), 0
        while left:
            islands += 1
            waiting = [left.pop()]
            while waiting:
                around = left.intersection(grid.neighbours[waiting.pop()])
                left -= around
                waiting.extend(around)
        return islands
