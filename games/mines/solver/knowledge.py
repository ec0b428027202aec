"""What single numbers say about a position's closed cells, kept up to date as cells are opened."""

from collections.abc import Collection, Iterable, Set
from copy import copy
from dataclasses import replace
from typing import Self

from games.mines.rules import Position
from games.mines.solver.clues import Contradiction, read
from games.mines.solver.singles import settle_singles


class Knowledge:
    """The closed cells, sorted into safe, mined and unknown. It can follow a game without starting again."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.unknown, self.safe, self.mines, numbers = settle_singles(position)
        # Only the numbers that still say something about unknown cells.
        self.clues = {origin: read(position, origin, self.unknown, self.mines) for origin in numbers}

    def supposing(self, *, mines: Collection[int] = (), safe: Collection[int] = ()) -> Self | None:
        """What would be known if these cells were mines, and those safe. None if a single number rules that out."""
        if not (self.safe.isdisjoint(mines) and self.mines.isdisjoint(safe)):
            return None
        known = self._copy()
        try:
            known._settle(
                known._decide(self.unknown.intersection(mines), known.mines)
                + known._decide(self.unknown.intersection(safe), known.safe)
            )
        except Contradiction:
            return None
        return known

    def after_showing(self, cell: int, number: int) -> Self | None:
        """What would be known if the cell showed this number. None if a single number rules that out."""
        known, view = self._copy(), self.position.view
        try:
            known.advance(replace(self.position, view=f"{view[:cell]}{number}{view[cell + 1 :]}"), [cell])
        except Contradiction:
            return None
        return known

    def advance(self, position: Position, stepped_on: Iterable[int]) -> None:
        """Take in the next position, in which safe cells were stepped on."""
        self.position = position
        waiting, opened = list(stepped_on), []
        while waiting:
            cell = waiting.pop()
            if position.view[cell].isdigit() and (cell in self.unknown or cell in self.safe):
                self.unknown.discard(cell)
                self.safe.discard(cell)
                opened.append(cell)
                waiting.extend(position.grid.neighbours[cell])
        self._settle(opened + self._numbers_beside(opened))

    def learn(self, risks: dict[int, float]) -> None:
        """Keep the certainties that deeper reasoning found."""
        safe = {cell for cell in self.unknown if risks[cell] == 0}
        mines = {cell for cell in self.unknown if risks[cell] == 1}
        self._settle(self._decide(safe, self.safe) + self._decide(mines, self.mines))

    def _copy(self) -> Self:
        known = copy(self)
        known.unknown, known.safe, known.mines = set(self.unknown), set(self.safe), set(self.mines)
        known.clues = dict(self.clues)
        return known

    def _settle(self, numbers: list[int]) -> None:
        while numbers:
            clue = read(self.position, numbers.pop(), self.unknown, self.mines)
            if not 0 <= clue.mines <= len(clue.cells):
                raise Contradiction
            if 0 < clue.mines < len(clue.cells):
                self.clues[clue.origin] = clue
                continue
            self.clues.pop(clue.origin, None)
            if clue.cells:
                numbers += self._decide(clue.cells, self.mines if clue.mines else self.safe)

    def _decide(self, cells: Set[int], kind: set[int]) -> list[int]:
        """Move unknown cells to their kind, and return the numbers that must be read again."""
        kind |= cells
        self.unknown -= cells
        return self._numbers_beside(cells)

    def _numbers_beside(self, cells: Iterable[int]) -> list[int]:
        neighbours = self.position.grid.neighbours
        return [other for cell in cells for other in neighbours[cell] if other in self.clues]
