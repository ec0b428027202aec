"""Why no layout fits a position that someone has painted or pasted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from games.mines.rules import Position
from games.mines.solver.analysis import Analysis, analyse
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.clues import Contradiction, closed_cells, components
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount
from games.mines.solver.sweep import possible_counts, sweep

TRIAL_STATES = 100_000
IGNORED = "."  # The solver takes this mark for an open cell that says nothing.


class Problem(StrEnum):
    NUMBER_TOO_HIGH = "number_too_high"  # a number touches fewer closed cells than it says
    NUMBERS_CLASH = "numbers_clash"  # whatever the mine total is
    TOO_FEW_MINES = "too_few_mines"
    TOO_MANY_MINES = "too_many_mines"
    IMPOSSIBLE_TOTAL = "impossible_total"  # both a lower and a higher total would fit
    TOO_HARD = "too_hard"


@dataclass(frozen=True)
class Cause:
    problem: Problem
    cells: tuple[int, ...] = ()  # the numbers at fault
    limit: int = 0  # the closed cells that a number touches, or the nearest mine total that fits


def analysis_or_cause(position: Position) -> Analysis | Cause:
    """Returns the cause instead of raising it, so that a position which fails is cached like any other."""
    try:
        return analyse(position)
    except OverBudget:
        return _number_too_high(position) or Cause(Problem.TOO_HARD)
    except Contradiction:
        return _number_too_high(position) or _wrong_total(position) or _clash(position)


def _numbers(position: Position) -> list[int]:
    return [cell for cell, mark in enumerate(position.view) if mark.isdigit()]


def _number_too_high(position: Position) -> Cause | None:
    closed, neighbours = closed_cells(position), position.grid.neighbour_sets
    for cell in _numbers(position):
        if int(position.view[cell]) > (room := len(neighbours[cell] & closed)):
            return Cause(Problem.NUMBER_TOO_HIGH, (cell,), room)
    return None


def _wrong_total(position: Position) -> Cause | None:
    """None if the numbers clash among themselves."""
    try:
        count = LayoutCount(Knowledge(position), Budget())
    except Contradiction:
        return None
    tallies = [component.tally for component in count.components]
    if not all(tallies):
        return None
    fewest = len(count.known.mines) + sum(map(min, tallies))
    most = len(count.known.mines) + sum(map(max, tallies)) + len(count.interior)
    if position.mine_count < fewest:
        return Cause(Problem.TOO_FEW_MINES, limit=fewest)
    if position.mine_count > most:
        return Cause(Problem.TOO_MANY_MINES, limit=most)
    return Cause(Problem.IMPOSSIBLE_TOTAL)


def _clash(position: Position) -> Cause:
    """Drops ever shorter runs of numbers while the rest still clash. Within the budget, each one left is needed."""
    kept, budget = _numbers(position), Budget()
    length = len(kept)
    while length > 1:
        length = (length + 1) // 2
        for start in reversed(range(0, len(kept), length)):
            if _proved_to_clash(position, rest := kept[:start] + kept[start + length :], budget):
                kept = rest
    return Cause(Problem.NUMBERS_CLASH, tuple(kept))


def _proved_to_clash(position: Position, numbers: Sequence[int], budget: Budget) -> bool:
    with suppress(OverBudget), budget.at_most(TRIAL_STATES):
        budget.spend(position.grid.size)
        heeded = set(numbers)
        marks = (IGNORED if mark.isdigit() and cell not in heeded else mark for cell, mark in enumerate(position.view))
        try:
            known = Knowledge(replace(position, view="".join(marks)))
        except Contradiction:
            return True
        smallest_first = sorted(components(known.clues.values()), key=len)
        return not all(possible_counts(sweep(clues, budget)) for clues in smallest_first)
    return False
