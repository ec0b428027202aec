"""Drills: positions in which some cell is certainly safe, with a difficulty that comes from the proof."""

from dataclasses import replace
from random import Random

from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.budget import OverBudget
from games.mines.solver.clues import closed_cells, read
from games.mines.solver.cutting import cut
from games.mines.solver.hint import safest, steps_worth_telling
from games.mines.solver.moments import moments
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, Step, main_pattern
from training.solver_results import EASIEST, HARDEST, Drill

BASE_DIFFICULTY = {
    Pattern.ALL_SAFE: 350,
    Pattern.ONE_ONE: 700,
    Pattern.ONE_TWO: 800,
    Pattern.ONE_TWO_ONE: 800,
    Pattern.ONE_TWO_TWO_ONE: 850,
    Pattern.REDUCED_ONE_ONE: 1000,
    Pattern.REDUCED_ONE_TWO: 1150,
    Pattern.REDUCED_ONE_TWO_ONE: 1150,
    Pattern.HOLE: 1150,
    Pattern.TRIANGLE: 1300,
    Pattern.COUNTING: 1400,
    Pattern.ONE_THREE_ONE: 1550,
    Pattern.TWO_TWO_TWO: 1650,
    Pattern.CHAIN: 1700,
    Pattern.COMBINATIONS: 1850,
    Pattern.CASES: 1950,
}
FOR_A_STEP, FOR_A_NUMBER_USED, FOR_A_NUMBER_IN_SIGHT = 80, 25, 15
UNFLAGGED = range(550, 800)  # all-safe drills this hard leave the mines for the player to find

# Play reaches a 2-2-2 corner, with nothing easier beside it, too seldom to wait for one.
PATTERNS: tuple[str, ...] = tuple(pattern for pattern in BASE_DIFFICULTY if pattern is not Pattern.TWO_TWO_TWO)

NEAR_ENOUGH = 60
POSITIONS = 50  # after this many, the nearest drill so far will do
MOST_LUCK = 1 / 3  # the share of the closed cells that may be right answers


def make_drill(rng: Random, difficulty: int, pattern: str | None = None) -> Drill:
    """A position from a game that is played on the spot, as near the difficulty as a short search finds."""
    level = BASE_DIFFICULTY[Pattern(pattern)] if pattern else difficulty - 100
    plain, stuck = level < BASE_DIFFICULTY[Pattern.ONE_ONE], level >= BASE_DIFFICULTY[Pattern.COUNTING]
    played, tried = moments(rng, plain=plain, stuck=stuck), 0
    best: Drill | None = None
    while not best or (tried < POSITIONS and abs(best.difficulty - difficulty) > NEAR_ENOUGH):
        moment, tried = next(played), tried + 1
        if pattern and not moment.may_show(Pattern(pattern)):
            continue
        # Most stuck positions have no safe cell, and their risks show that sooner than a search for a proof.
        if stuck and all(risks(moment.position).values()):
            continue
        position = moment.position if plain and difficulty in UNFLAGGED else with_plain_flags(moment.position)
        found = safest(position)
        if not (found and found.steps) or pattern not in (None, main_pattern(found.steps)):
            continue
        if best and abs(_difficulty(position, found.steps) - difficulty) >= abs(best.difficulty - difficulty):
            continue
        drill = _drill(position, found.steps)
        if len(drill.solution["safe"]) <= MOST_LUCK * position.view.count(HIDDEN):
            best = drill
    return best


def drill_from(layout: Layout, position: Position, near: int) -> Drill | None:
    """What a player could have seen instead of guessing at `near`. None if it does not survive being cut."""
    if not (piece := cut(layout, position, near)):
        return None
    small, found = piece
    try:
        return _drill(with_plain_flags(small), found.steps)
    except OverBudget:
        return None


def with_plain_flags(position: Position) -> Position:
    """With flags on the mines that one number shows by itself, as a player would have them."""
    closed, view = closed_cells(position), list(position.view)
    for origin, mark in enumerate(position.view):
        if mark.isdigit() and mark != "0":
            clue = read(position, origin, closed, frozenset())
            if clue.mines == len(clue.cells):
                for cell in clue.cells:
                    view[cell] = FLAG
    return replace(position, view="".join(view))


def _drill(position: Position, steps: tuple[Step, ...]) -> Drill:
    grid = position.grid
    safe = [list(grid.place(cell)) for cell, risk in sorted(risks(position).items()) if risk == 0]
    seen = {"view": grid.split(position.view), "mines": position.mine_count}
    return Drill(seen, {"safe": safe}, main_pattern(steps).value, _difficulty(position, steps))


def _difficulty(position: Position, steps: tuple[Step, ...]) -> int:
    """From the hardest pattern, the length of the proof, and how much else there is to look at."""
    view, steps = position.view, steps_worth_telling(position, steps)
    beside_closed = (position.grid.neighbours[cell] for cell, mark in enumerate(view) if mark == HIDDEN)
    in_sight = {cell for cells in beside_closed for cell in cells if view[cell].isdigit()}
    used = {clue.origin for step in steps for clue in step.clues}
    difficulty = (
        BASE_DIFFICULTY[main_pattern(steps)]
        + FOR_A_STEP * (len(steps) - 1)
        + FOR_A_NUMBER_USED * len(used)
        + FOR_A_NUMBER_IN_SIGHT * len(in_sight - used)
    )
    return min(max(difficulty, EASIEST), HARDEST)
