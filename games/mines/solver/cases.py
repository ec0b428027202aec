"""Where no pattern helps: suppose the opposite, and follow that case until it fails."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice, permutations

from games.mines.rules import Position
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.clues import Clue, ClueGraph, covered
from games.mines.solver.patterns import pairs, singles
from games.mines.solver.proof import Proof, follows_from_numbers, nearby_proofs, proof_by_total
from games.mines.solver.reasoning import Reasoning
from games.mines.solver.steps import Case, Pattern, Step
from games.mines.solver.sweep import possible_counts, sweep

PROOF_STATES = 2_000_000
MOST_COMPARED = 6  # proofs that are compared for the shortest


def try_cases(known: Reasoning, cells: Sequence[int], *, mined: bool = False) -> Step:
    """A step that settles one of the cells, which are all certainly safe, or all certainly mines."""
    clues, closed, left = list(known.clues.values()), len(known.unknown), known.mines_left
    budget = Budget(PROOF_STATES)
    if mined:  # a mine is a safe cell of the board on which mines and safe cells have changed places
        clues, left = [clue._replace(mines=len(clue.cells) - clue.mines) for clue in clues], closed - left
    graph = ClueGraph(clues)
    by_numbers = _proof_by_numbers(graph, cells, budget)
    cell, proof = by_numbers or proof_by_total(graph, cells[0], closed, left, budget)

    used = tuple(known.clues[clue.origin] for clue in sorted(proof))
    only, none = frozenset([cell]), frozenset[int]()
    mines, safe = (only, none) if mined else (none, only)
    case = _follow(known.position, used, set(safe), set(mines), None if by_numbers else closed, budget)
    if by_numbers:
        return Step(Pattern.CASES, used, mines, safe, None, case)
    return Step(Pattern.COMBINATIONS, used, mines, safe, known.mines_left, case)


def _proof_by_numbers(graph: ClueGraph, cells: Sequence[int], budget: Budget) -> Proof | None:
    proofs = nearby_proofs(graph, [cell for cell in cells if follows_from_numbers(graph, cell, budget)], budget)
    if proof := next(proofs, None):
        with suppress(OverBudget):
            for other in islice(proofs, MOST_COMPARED - 1):
                if len(other[1]) < len(proof[1]):
                    proof = other
    return proof


def _follow(
    position: Position, clues: Sequence[Clue], mines: set[int], safe: set[int], closed: int | None, budget: Budget
) -> Case:
    """From the supposed `mines` and `safe` cells, by the simplest patterns. `closed` is given if the total counts."""
    steps: list[Step] = []
    while True:
        budget.spend(len(clues) ** 2)
        left = [Clue(origin, cells - mines - safe, need - len(cells & mines)) for origin, cells, need in clues]
        if broken := [clue for clue in left if not 0 <= clue.mines <= len(clue.cells)]:
            return Case(tuple(steps), (broken[0],), None)
        left = [clue for clue in left if clue.cells]
        step = next(singles(left), None)
        if not step and (clash := _clash(left)):
            return Case(tuple(steps), clash, None)
        if not (step := step or next(iter(pairs(position, ClueGraph(left))), None)):
            break
        steps.append(step)
        mines |= step.mines
        safe |= step.safe
    if closed is None or not (counts := possible_counts(sweep(left, budget))):
        return Case(tuple(steps), tuple(left), None)
    free = closed - len(mines | safe | covered(left))
    fewest, most = (counts & -counts).bit_length() - 1, counts.bit_length() - 1 + free
    return Case(tuple(steps), tuple(left), range(len(mines) + fewest, len(mines) + most + 1))


def _clash(clues: Sequence[Clue]) -> tuple[Clue, Clue] | None:
    """Two clues, of which the second needs more mines than the first and its own other cells can give."""
    for first, second in permutations(clues, 2):
        if second.mines - first.mines > len(second.cells - first.cells):
            return first, second
    return None
