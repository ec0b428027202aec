"""Exact endings: where few layouts are left, every click is searched against every layout.

Cells that no click elsewhere can affect, and that hold a known number of mines, are a separate game. An ending is won
by winning each of its separate games, so each is searched alone and their chances are multiplied.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import prod

from games.mines.grid import Grid
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount
from games.mines.solver.search import Search
from games.mines.solver.sweep import Component

# A separate game with few layouts gets a budget that is meant never to run out. A larger one gets a short try.
# The caller's own budget may be less, as a review's is.
FEW_LAYOUTS, FEW_LAYOUTS_STATES = 500, 6_000_000
MOST_LAYOUTS, MOST_LAYOUTS_STATES = 1_200, 600_000
LAYOUT_COST = 8


@dataclass(frozen=True)
class SeparateGame:
    grid: Grid
    cells: frozenset[int]  # closed, and not certainly mines
    components: Sequence[tuple[Component, list[int]]]  # each with the numbers of mines that it can hold
    interior: frozenset[int]
    mines: int
    layouts: int

    def search(self, budget: Budget) -> Search:
        """Raises `OverBudget` if the game has too many layouts."""
        if self.layouts > MOST_LAYOUTS:
            raise OverBudget
        cells = sorted(self.cells)
        layouts = self._list_layouts({cell: 1 << index for index, cell in enumerate(cells)}, budget)
        return Search(self.grid, cells, layouts, budget)

    @property
    def states_allowed(self) -> int:
        return FEW_LAYOUTS_STATES if self.layouts <= FEW_LAYOUTS else MOST_LAYOUTS_STATES

    def _list_layouts(self, bit: dict[int, int], budget: Budget) -> list[int]:
        partial = [0]
        for component, counts in self.components:
            own = [layout for count in counts for layout in component.layouts(count, bit)]
            budget.spend(len(partial) * len(own))
            partial = [
                both for first in partial for second in own if (both := first | second).bit_count() <= self.mines
            ]
        budget.spend(self.layouts * (LAYOUT_COST + len(bit) // 4))
        interior = [bit[cell] for cell in sorted(self.interior)]
        return [
            layout + sum(rest) for layout in partial for rest in combinations(interior, self.mines - layout.bit_count())
        ]


class Ending:
    """The searches of a position's separate games. It is exact if each of them could be searched.

    `known` must have learnt the position's certain cells from its risks.
    """

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self._budget = budget
        self._searches: list[tuple[SeparateGame, Search]] = []
        self.best_cells: list[int] = []  # the safest of the best clicks, in each separate game that was searched
        self.exact = False
        with suppress(OverBudget):
            for game in sorted(separate_games(known, budget), key=lambda game: game.layouts):
                with budget.at_most(game.states_allowed):
                    search = game.search(budget)
                    self.best_cells += search.best_cells()
                self._searches.append((game, search))
            self.exact = True

    @property
    def win_chance(self) -> Fraction | None:
        """With best play from here."""
        chances = (Fraction(search.most_wins(), game.layouts) for game, search in self._searches)
        return prod(chances, start=Fraction(1)) if self.exact else None

    def share_kept(self, cells: Sequence[int]) -> Fraction | None:
        """How much of the best chance of winning is left after opening these cells together. 1 for a best click.

        This is known for any cell of a separate game that was searched, even if the ending as a whole is not exact.
        """
        kept, unplaced = Fraction(1), set(cells)
        for game, search in self._searches:
            if own := unplaced & game.cells:
                unplaced -= own
                try:
                    kept *= Fraction(search.wins_after(own), search.most_wins())
                except OverBudget:
                    return None
        return None if unplaced else kept


def separate_games(known: Knowledge, budget: Budget) -> Iterator[SeparateGame]:
    """Each enclosed area with a known number of mines, and then all the other cells as one game."""
    count, grid = LayoutCount(known, budget), known.position.grid
    possible = [[mines for mines, ways in outside.items() if ways] for outside in count.ways_outside()]
    parts = list(zip(count.components, possible, strict=True))
    rest, mines_left, layouts_left = known.unknown | known.safe, count.mines_left, count.total
    for area in _areas(grid, set(rest), count.components):
        inside = [(component, counts) for component, counts in parts if component.cells <= area]
        if area.isdisjoint(count.interior) and all(len(counts) == 1 for _component, counts in inside):
            mines = sum(counts[0] for _component, counts in inside)
            layouts = prod(component.tally[counts[0]] for component, counts in inside)
            yield SeparateGame(grid, frozenset(area), inside, frozenset(), mines, layouts)
            rest, mines_left, layouts_left = rest - area, mines_left - mines, layouts_left // layouts
    if rest:
        inside = [(component, counts) for component, counts in parts if component.cells <= rest]
        yield SeparateGame(grid, frozenset(rest), inside, frozenset(count.interior), mines_left, layouts_left)


def _areas(grid: Grid, cells: set[int], components: Sequence[Component]) -> Iterator[set[int]]:
    """Split the cells into areas, where two cells are linked if they touch or are in one component."""
    component_of = {cell: component.cells for component in components for cell in component.cells}
    while cells:
        waiting = [min(cells)]
        area = set(waiting)
        cells -= area
        while waiting:
            cell = waiting.pop()
            linked = cells.intersection(grid.neighbours[cell]) | (cells & component_of.get(cell, frozenset()))
            cells -= linked
            area |= linked
            waiting += linked
        yield area
