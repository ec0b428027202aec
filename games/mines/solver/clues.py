"""What open numbers say about closed cells, and which of them must be thought about together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from typing import NamedTuple

from games.mines.layout import MINE
from games.mines.rules import FLAG, HIDDEN, Position


class Clue(NamedTuple):
    """The number at `origin` says that `cells` hold exactly `mines` mines."""

    origin: int
    cells: frozenset[int]
    mines: int


class Contradiction(ValueError):
    def __init__(self) -> None:
        super().__init__("No layout fits the open numbers and the mine total.")


class ClueGraph:
    """Clues, linked by the cells that they share."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        self.clues = list(clues)
        self.touching: defaultdict[int, list[Clue]] = defaultdict(list)
        for clue in self.clues:
            for cell in clue.cells:
                self.touching[cell].append(clue)

    def around(self, cells: Iterable[int]) -> set[Clue]:
        return {clue for cell in cells for clue in self.touching[cell]}

    def rings(self, cell: int) -> Iterator[list[Clue]]:
        """The clues that touch a cell, then those that share a cell with these, and so on outwards."""
        seen: set[Clue] = set()
        ring = self.around([cell])
        while ring:
            yield sorted(ring)
            seen |= ring
            ring = self.around(covered(ring)) - seen


def components(clues: Iterable[Clue]) -> list[list[Clue]]:
    """Sets of clues that share no cell with the others. Each is in order of distance from its first clue."""
    graph, found, seen = ClueGraph(clues), [], set()
    for first in graph.clues:
        if first in seen:
            continue
        seen.add(first)
        found.append(component := [first])
        for clue in component:  # it grows as it is read
            for cell in clue.cells:
                for other in graph.touching.pop(cell, ()):
                    if other not in seen:
                        seen.add(other)
                        component.append(other)
    return found


def covered(clues: Iterable[Clue]) -> set[int]:
    return set[int]().union(*[clue.cells for clue in clues])


def closed_cells(position: Position) -> set[int]:
    return {cell for cell, mark in enumerate(position.view) if mark in (HIDDEN, FLAG)}


def opened_mines(position: Position) -> set[int]:
    return {cell for cell, mark in enumerate(position.view) if mark == MINE} if position.lost else set()


def read(position: Position, origin: int, unknown: Set[int], mines: Set[int]) -> Clue:
    """What a number says about the `unknown` cells, once the `mines` beside it are taken off."""
    around = position.grid.neighbour_sets[origin]
    return Clue(origin, around & unknown, int(position.view[origin]) - len(around & mines))
