"""Finding the named patterns among clues."""

from collections.abc import Iterable, Iterator, Set
from itertools import combinations

from games.mines.rules import Position
from games.mines.solver.clues import Clue, ClueGraph, covered
from games.mines.solver.steps import Pattern, Step

REDUCED = {
    Pattern.ONE_ONE: Pattern.REDUCED_ONE_ONE,
    Pattern.ONE_TWO: Pattern.REDUCED_ONE_TWO,
    Pattern.ONE_TWO_ONE: Pattern.REDUCED_ONE_TWO_ONE,
}


def singles(clues: Iterable[Clue]) -> Iterator[Step]:
    for clue in clues:
        if clue.mines == 0:
            yield Step(Pattern.ALL_SAFE, (clue,), safe=clue.cells)
        elif clue.mines == len(clue.cells):
            yield Step(Pattern.ALL_MINES, (clue,), mines=clue.cells)


def pairs(position: Position, graph: ClueGraph) -> list[Step]:
    """One number needs more mines than another by all the cells that only it touches. So those are mines,
    and the cells that only the other touches are safe."""
    found = {
        (first.origin, second.origin): Step(
            _name_pair(position, first, second), (first, second), second.cells - first.cells, first.cells - second.cells
        )
        for second in graph.clues
        for first in sorted(graph.around(second.cells))
        if second.mines - first.mines == len(second.cells - first.cells) and first.cells != second.cells
    }
    rows = list(_rows(position, found))
    in_rows = {pair for row in rows for pair in combinations(sorted(clue.origin for clue in row.clues), 2)}
    return rows + [_in_telling_order(step) for pair, step in found.items() if tuple(sorted(pair)) not in in_rows]


def _in_telling_order(step: Step) -> Step:
    """A 1-1 starts from the number whose cells are all shared."""
    return step if step.mines else Step(step.pattern, step.clues[::-1], safe=step.safe)


def _name_pair(position: Position, first: Clue, second: Clue) -> Pattern:
    shared = first.cells & second.cells
    if len(shared) > 2:
        return Pattern.TRIANGLE
    if second.cells - first.cells:
        return _reduced(position, Pattern.ONE_TWO, first, second)
    if position.grid.distance(min(shared), max(shared)) == 2:  # the number is between them
        return Pattern.HOLE
    return _reduced(position, Pattern.ONE_ONE, first, second)


def _reduced(position: Position, pattern: Pattern, *clues: Clue) -> Pattern:
    plain = all(position.view[clue.origin] == str(clue.mines) for clue in clues)
    return pattern if plain else REDUCED.get(pattern, pattern)


def _rows(position: Position, found: dict[tuple[int, int], Step]) -> Iterator[Step]:
    """1-2-1 and 1-2-2-1: a 1-2 from each end of a straight row. Their two mines are all that the row needs."""
    grid = position.grid
    halves = {pair: step for pair, step in found.items() if [clue.mines for clue in step.clues] == [1, 2]}
    for (one, two), half in halves.items():
        gap = two - one
        if gap not in (1, grid.cols):
            continue
        for pattern, far in (Pattern.ONE_TWO_ONE, two + gap), (Pattern.ONE_TWO_TWO_ONE, two + 2 * gap):
            other = halves.get((far, far - gap))
            if other and (gap == grid.cols or far // grid.cols == one // grid.cols):
                clues = tuple(sorted({*half.clues, *other.clues}))
                mines = half.mines | other.mines
                yield Step(_reduced(position, pattern, *clues), clues, mines, frozenset(covered(clues)) - mines)


def triples(graph: ClueGraph) -> Iterator[Step]:
    """Two numbers each share cells of their own with a third. They give it just enough mines, or all it can take."""
    for middle in graph.clues:
        for first, second in combinations(sorted(graph.around(middle.cells) - {middle}), 2):
            if first.cells & second.cells & middle.cells:
                continue
            clues, needs = (first, second, middle), (first.mines, middle.mines, second.mines)
            own, beyond = middle.cells - first.cells - second.cells, (first.cells | second.cells) - middle.cells
            if not own and not beyond:
                continue
            if first.mines + second.mines + len(own) == middle.mines:
                yield Step(Pattern.ONE_THREE_ONE if needs == (1, 3, 1) else Pattern.CHAIN, clues, own, beyond)
            elif fewest_shared(first, middle) + fewest_shared(second, middle) == middle.mines:
                yield Step(Pattern.TWO_TWO_TWO if needs == (2, 2, 2) else Pattern.CHAIN, clues, beyond, own)


def fewest_shared(clue: Clue, other: Clue) -> int:
    """The mines of a clue for which it has no room outside the other's cells."""
    return clue.mines - len(clue.cells - other.cells)


def counting(clues: Iterable[Clue], unknown: Set[int], mines_left: int) -> Iterator[Step]:
    """Numbers that share no cell use up the mines that are left, or leave one for every other cell."""
    for apart in _sets_apart(clues):
        rest = frozenset(unknown - covered(apart))
        spare = mines_left - sum(clue.mines for clue in apart)
        if rest and spare in (0, len(rest)):
            mines, safe = (rest, frozenset[int]()) if spare else (frozenset[int](), rest)
            yield Step(Pattern.COUNTING, apart, mines, safe, mines_left)
            return


def _sets_apart(clues: Iterable[Clue]) -> Iterator[tuple[Clue, ...]]:
    """Sets of clues that share no cell: none, and then as many as will go with each clue."""
    yield ()
    ordered = sorted(clues, key=lambda clue: (-clue.mines, len(clue.cells), clue.origin))
    for first in ordered:
        apart, taken = [first], set(first.cells)
        for clue in ordered:
            if taken.isdisjoint(clue.cells):
                apart.append(clue)
                taken |= clue.cells
        yield tuple(sorted(apart))
