"""The best next cell and the steps that lead to it; and the truth about any cell that a player asks about."""

from contextlib import suppress
from dataclasses import dataclass
from math import dist

from games.mines.rules import FLAG, Position
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.cases import try_cases
from games.mines.solver.reasoning import Reasoning
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, Step, main_pattern

PATTERN_STATES = 1_000_000
RIVALS = 40  # the nearest safe cells, whose chains are compared
STEP_EFFORT = 2  # one more step is as much trouble as looking this many cells further away


@dataclass(frozen=True)
class Hint:
    """A cell's exact risk. If that is 0 or 1, the steps prove it."""

    cell: int
    risk: float
    steps: tuple[Step, ...] = ()

    @property
    def cells(self) -> frozenset[int]:
        """Its own cell, and every other that its steps show to be safe."""
        return frozenset([self.cell]).union(*(step.safe for step in self.steps))


def hint(position: Position, near: int | None = None) -> Hint | None:
    """A safe cell by the simplest patterns, or else the least risky cell. None if the budget allows neither."""
    near = position.grid.centre if near is None else near
    known = Reasoning(position, Budget(PATTERN_STATES))
    with suppress(OverBudget):
        while not known.safe and known.advance():
            pass
        if not known.safe:
            odds = risks(position)
            lowest = min(odds.values())
            best = _nearest_first(position, {cell for cell in odds if odds[cell] == lowest}, near)
            if lowest:
                return Hint(best[0], lowest)
            known.take([try_cases(known, best)])
        known.read_singles()  # a mine that was just found may free a nearer cell
        return _easiest(known, near)
    return None


def examine(position: Position, cell: int) -> Hint | None:
    """Why a closed cell is safe or a mine, or else its risk. None past the budget."""
    known = Reasoning(position, Budget(PATTERN_STATES))
    with suppress(OverBudget):
        while cell in known.unknown and known.advance():
            pass
        if cell in known.unknown:
            risk = risks(position)[cell]
            if 0 < risk < 1:
                return Hint(cell, risk)
            known.take([try_cases(known, [cell], mined=risk == 1)])
        return Hint(cell, float(cell in known.mines), known.chain(cell))
    return None


def news(position: Position, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The steps, less those that only find plain mines which the player has flagged."""
    return tuple(
        step
        for step in steps
        if step.pattern is not Pattern.ALL_MINES
        or step is steps[-1]
        or any(position.view[cell] != FLAG for cell in step.mines)
    )


def _easiest(known: Reasoning, near: int) -> Hint:
    position = known.position
    direct: list[Hint] = []
    for cell in _nearest_first(position, known.safe, near):
        steps = known.chain(cell)
        if not any(step.safe for step in steps[:-1]):  # or else an earlier step is a hint already
            direct.append(Hint(cell, 0.0, steps))
        if len(direct) == RIVALS:
            break

    def effort(found: Hint) -> tuple[bool, float]:
        thinking = STEP_EFFORT * len(news(position, found.steps)) + main_pattern(found.steps).rank / 2
        return position.view[found.cell] == FLAG, thinking + _distance(position, found.cell, near)

    return min(direct, key=effort)


def _nearest_first(position: Position, cells: set[int], near: int) -> list[int]:
    """With flagged cells last."""
    return sorted(cells, key=lambda cell: (position.view[cell] == FLAG, _distance(position, cell, near), cell))


def _distance(position: Position, cell: int, other: int) -> float:
    return dist(position.grid.place(cell), position.grid.place(other))
