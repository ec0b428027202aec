"""Two cells, or a square of four, that no number can ever tell apart, so that one of them must be guessed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.mines.grid import Grid
from games.mines.solver.budget import Budget
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount, Swept, share

MOST_MINES_MISSING = 2  # a 50/50 that needs more mines than this to close it in is too unlikely to count


class Shape(NamedTuple):
    """Either `one` holds the mines and `other` is safe, or the reverse. Only `witnesses` could show which."""

    one: tuple[int, ...]
    other: tuple[int, ...]
    witnesses: frozenset[int]


def fifty_fifties(count: LayoutCount, budget: Budget, swept: Swept) -> Mapping[int, float]:
    """For cells beside a number, the chance of being in a 50/50 that nothing can resolve."""
    known, chances = count.known, dict[int, float]()
    for shape in _possible_shapes(known, known.unknown - count.interior):
        if closed_in := known.supposing(mines=[*shape.one, *shape.witnesses], safe=shape.other):
            # Swapping the two halves changes no number, so the reverse has just as many layouts.
            chance = share(2 * LayoutCount(closed_in, budget, swept).total, count.total)
            for cell in (*shape.one, *shape.other):
                chances[cell] = max(chances.get(cell, 0), chance)
    return chances


def _possible_shapes(known: Knowledge, frontier: set[int]) -> Iterator[Shape]:
    grid, seen = known.position.grid, set()
    for cell in sorted(frontier):
        for shape in _shapes(grid, cell):
            missing = shape.witnesses - known.mines
            if len(missing) <= MOST_MINES_MISSING and shape not in seen:
                seen.add(shape)
                if known.unknown.issuperset((*shape.one, *shape.other, *missing)):
                    yield shape


@lru_cache(maxsize=5000)
def _shapes(grid: Grid, cell: int) -> tuple[Shape, ...]:
    """The pairs and the squares that hold a cell."""
    row, col = grid.place(cell)
    lefts = [left for left in (col - 1, col) if 0 <= left < grid.cols - 1]
    tops = [top for top in (row - 1, row) if 0 <= top < grid.rows - 1]
    down = grid.cols
    halves: list[tuple[tuple[int, ...], tuple[int, ...]]] = []
    halves += [((first := grid.cell(row, left),), (first + 1,)) for left in lefts]
    halves += [((first := grid.cell(top, col),), (first + down,)) for top in tops]
    corners = [grid.cell(top, left) for top in tops for left in lefts]
    halves += [((first, first + down + 1), (first + 1, first + down)) for first in corners]
    return tuple(Shape(one, other, _witnesses(grid, one, other)) for one, other in halves)


def _witnesses(grid: Grid, one: tuple[int, ...], other: tuple[int, ...]) -> frozenset[int]:
    beside_one, beside_other = ([near for cell in half for near in grid.neighbours[cell]] for half in (one, other))
    around = {*beside_one, *beside_other} - {*one, *other}
    return frozenset(cell for cell in around if beside_one.count(cell) != beside_other.count(cell))
