"""Finding few numbers that prove a cell safe: no layout fits them and has a mine there."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce

from games.mines.solver.budget import DEFAULT_STATES, Budget
from games.mines.solver.clues import Clue, ClueGraph, components, covered
from games.mines.solver.sweep import possible_counts, sweep

TRIAL_COST = 20
Proof = tuple[int, Sequence[Clue]]  # a cell, and the clues that prove it safe


def follows_from_numbers(graph: ClueGraph, cell: int, budget: Budget) -> bool:
    """Whether a cell is safe whatever the mine total is."""
    return _proves(cell, [clue for ring in graph.rings(cell) for clue in ring], budget)


def nearby_proofs(graph: ClueGraph, cells: Sequence[int], budget: Budget) -> Iterator[Proof]:
    """A proof for each cell that the numbers alone prove, those that reach least far first."""
    searches: dict[int, tuple[Iterator[list[Clue]], list[Clue]]] = {cell: (graph.rings(cell), []) for cell in cells}
    while searches:
        for cell, (rings, clues) in list(searches.items()):
            ring = next(rings, [])
            clues += ring
            if not ring:
                del searches[cell]
            elif _proves(cell, clues, budget):
                del searches[cell]
                yield cell, _pruned(clues, partial(_proves, cell, budget=budget))


def proof_by_total(graph: ClueGraph, cell: int, closed: int, mine_count: int, budget: Budget) -> Proof:
    """The numbers that, with the mine total, prove a cell safe among `closed` cells."""
    supposed = _mine_at(cell)
    parts = components([supposed, *_without_redundant_clues(graph, budget)])
    areas = [len(covered(component)) for component in parts]

    def counts(index: int, kept: Sequence[Clue]) -> int:
        """The mine counts that a component's cells allow, if only some of its clues are heeded."""
        kept = [supposed, *kept] if index == 0 else kept
        return _add(_counts(kept, budget), _up_to(areas[index] - len(covered(kept))))

    def misses_total(index: int, elsewhere: int, kept: Sequence[Clue]) -> bool:
        return not _add(counts(index, kept), elsewhere) >> mine_count & 1

    parts[0].remove(supposed)
    allowed = [counts(index, component) for index, component in enumerate(parts)]
    proof: list[Clue] = []
    for index, component in enumerate(parts):
        budget.spend(len(parts) * 2)
        elsewhere = reduce(_add, allowed[:index] + allowed[index + 1 :], _up_to(closed - sum(areas)))
        kept = _pruned(component, partial(misses_total, index, elsewhere))
        allowed[index] = counts(index, kept)
        proof += kept
    return cell, proof


def _proves(cell: int, clues: Sequence[Clue], budget: Budget) -> bool:
    return not _counts([*clues, _mine_at(cell)], budget)


def _counts(clues: Sequence[Clue], budget: Budget) -> int:
    budget.spend(TRIAL_COST)
    with budget.at_most(DEFAULT_STATES):
        return possible_counts(sweep(clues, budget))


def _without_redundant_clues(graph: ClueGraph, budget: Budget) -> list[Clue]:
    """Drop the clues that follow from their neighbours. It is quick, and breaks large parts up."""
    kept = set({clue.cells: clue for clue in graph.clues}.values())
    for clue in sorted(kept, key=lambda clue: (len(clue.cells), clue.origin)):
        others = sorted(graph.around(clue.cells) & kept - {clue})
        denials = (clue._replace(mines=mines) for mines in range(len(clue.cells) + 1) if mines != clue.mines)
        if clue.cells <= covered(others) and not any(_counts([*others, no], budget) for no in denials):
            kept.remove(clue)
    return sorted(kept)


def _pruned(clues: Sequence[Clue], proves: Callable[[Sequence[Clue]], bool]) -> list[Clue]:
    """Drop each clue that the proof can do without, the last first. What is needed once stays needed."""
    kept = list(clues)
    for index in reversed(range(len(kept))):
        if proves(kept[:index] + kept[index + 1 :]):
            del kept[index]
    return kept


def _mine_at(cell: int) -> Clue:
    return Clue(cell, frozenset([cell]), 1)


def _up_to(count: int) -> int:
    return (2 << count) - 1


def _add(first: int, second: int) -> int:
    """Every sum of a count from each of two sets of bits."""
    sums = 0
    while second:
        lowest = second & -second
        sums |= first * lowest
        second ^= lowest
    return sums
