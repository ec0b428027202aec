"""The best next cell and the steps that lead to it; and the truth about any cell that a player asks about."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from games.mines.grid import Grid
from games.mines.rules import FLAG, Position
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.cases import try_cases
from games.mines.solver.guess import GUESS_STATES, BestGuess, Guesses
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.reasoning import Reasoning
from games.mines.solver.risk import LayoutCount, risks
from games.mines.solver.steps import Pattern, Step, main_pattern

PATTERN_STATES = 1_000_000
MOST_COMPARED = 40  # the nearest safe cells, whose chains are compared
STEP_EFFORT = 2  # one more step is as much trouble as looking this many cells further away


@dataclass(frozen=True)
class Hint:
    """A cell's exact risk. If that is 0 or 1, the steps prove it."""

    cell: int
    risk: float
    steps: tuple[Step, ...] = ()
    guess: BestGuess | None = None  # why this cell, where none is safe

    @property
    def cells(self) -> frozenset[int]:
        """Its own cell, and every other that its steps show to be safe."""
        return frozenset([self.cell]).union(*(step.safe for step in self.steps))


def hint(position: Position, near: int | None = None) -> Hint | None:
    """A safe cell with its proof, or else the guess that is likeliest to win. None past the budget."""
    found = safest(position, near)
    if found is None or not found.risk:
        return found
    known, budget = Knowledge(position), Budget(GUESS_STATES)
    odds = LayoutCount(known, budget).risks()
    known.learn(odds)
    guess = Guesses(known, odds, budget).best(partial(_nearness, position, found.cell))
    return Hint(guess.cell, odds[guess.cell], guess=guess)


def opening_cell(grid: Grid) -> int:
    """Where to begin: a little way in from a corner, so that the first area is likely to reach two edges."""
    return grid.cell(min(grid.rows // 4, 3), min(grid.cols // 4, 3))


def safest(position: Position, near: int | None = None) -> Hint | None:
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


def steps_worth_telling(position: Position, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The steps, without those that only find obvious mines which the player has already flagged."""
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
        if len(direct) == MOST_COMPARED:
            break

    def effort(found: Hint) -> tuple[bool, float]:
        thinking = STEP_EFFORT * len(steps_worth_telling(position, found.steps)) + main_pattern(found.steps).rank / 2
        return position.view[found.cell] == FLAG, thinking + position.grid.distance(found.cell, near)

    return min(direct, key=effort)


def _nearest_first(position: Position, cells: set[int], near: int) -> list[int]:
    return sorted(cells, key=partial(_nearness, position, near))


def _nearness(position: Position, near: int, cell: int) -> tuple[bool, float, int]:
    """A key that sorts the nearest cells first, and flagged ones last."""
    return position.view[cell] == FLAG, position.grid.distance(cell, near), cell
