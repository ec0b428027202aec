"""The computer as a Minesweeper player. It is given positions, and so never sees the mines."""

from collections.abc import Set
from contextlib import suppress
from math import dist
from random import Random
from typing import NamedTuple

from games.mines.rules import HIDDEN, Position
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.clues import ClueGraph
from games.mines.solver.guess import Guesses
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.patterns import pairs
from games.mines.solver.risk import LayoutCount
from games.mines.solver.steps import Pattern

GAME_STATES = 3_000_000  # for a whole game. Past this, even the best rival guesses by single numbers

# How long a rival pauses, counted in its own clicks.
FIRST_LOOK, PATTERN_PAUSE, STUCK_PAUSE = 1, 2, 4
MOVING_BY_CELL = 0.05


class Skill(NamedTuple):
    click_seconds: float
    slip_chance: float  # that a click lands beside the cell that it was meant for
    patterns: Set[Pattern]  # those of two numbers that it knows. Every rival reads single numbers
    counts_layouts: bool = False  # so it finds every safe cell, and guesses by the exact risk
    looks_ahead: bool = False  # so it guesses as a hint does


FIRST_PATTERNS = frozenset({Pattern.ONE_ONE, Pattern.ONE_TWO, Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE})
ALL_PATTERNS = frozenset(Pattern)
SKILLS = {
    "easy": Skill(10, 0.06, frozenset()),
    "medium": Skill(3.2, 0.008, FIRST_PATTERNS),
    "hard": Skill(1.1, 0.002, ALL_PATTERNS),
    "expert": Skill(0.45, 0.0005, ALL_PATTERNS, counts_layouts=True),
    "best": Skill(0.17, 0, ALL_PATTERNS, counts_layouts=True, looks_ahead=True),
}


class Player:
    """Follows one game. Call `choose` and `see` in turn."""

    def __init__(self, skill: Skill, position: Position, start: int, rng: Random) -> None:
        self._skill, self._rng = skill, rng
        self._known, self._budget = Knowledge(position), Budget(GAME_STATES)
        self._places = [position.grid.place(cell) for cell in range(position.grid.size)]
        self._cell, self._pause = start, FIRST_LOOK

    def choose(self) -> tuple[int, float]:
        """The cell to open next, and the seconds until that click."""
        cell = self._think()
        if self._rng.random() < self._skill.slip_chance:
            position = self._known.position
            beside = [other for other in position.grid.neighbours[cell] if position.view[other] == HIDDEN]
            cell = self._rng.choice(beside or [cell])
        clicks = 1 + self._pause + MOVING_BY_CELL * self._distance(cell)
        self._cell, self._pause = cell, 0
        return cell, clicks * self._skill.click_seconds * self._rng.lognormvariate(0, 0.35)

    def see(self, position: Position) -> None:
        """Take in what the chosen cell opened."""
        self._known.advance(position, [self._cell])

    def _think(self) -> int:
        while not self._known.safe and self._find_pattern():
            self._pause += PATTERN_PAUSE
        if self._known.safe:
            return min(self._known.safe, key=self._distance)
        self._pause += STUCK_PAUSE
        if self._skill.counts_layouts:
            with suppress(OverBudget):
                return self._by_layouts()
        return self._by_single_numbers()

    def _find_pattern(self) -> bool:
        known = self._known
        found = pairs(known.position, ClueGraph(known.clues.values())) if self._skill.patterns else []
        if steps := [step for step in found if step.pattern in self._skill.patterns]:
            step = min(steps, key=lambda step: self._distance(step.clues[0].origin))
            self._known = known.supposing(mines=step.mines, safe=step.safe) or known
        return self._known is not known

    def _by_layouts(self) -> int:
        known = self._known
        risks = LayoutCount(known, self._budget).risks()
        known.learn(risks)
        if known.safe or not self._skill.looks_ahead:
            return min(known.safe or known.unknown, key=lambda cell: (risks[cell], self._distance(cell)))
        return Guesses(known, risks, self._budget).best(self._distance).cell

    def _by_single_numbers(self) -> int:
        """A cell looks as risky as the worst number beside it, or else as the mines that are left make it."""
        known = self._known
        seems: dict[int, float] = {}
        for clue in known.clues.values():
            for cell in clue.cells:
                seems[cell] = max(seems.get(cell, 0), clue.mines / len(clue.cells))
        elsewhere = (known.position.mine_count - len(known.mines)) / len(known.unknown)
        return min(known.unknown, key=lambda cell: (seems.get(cell, elsewhere), self._distance(cell)))

    def _distance(self, cell: int) -> float:
        return dist(self._places[self._cell], self._places[cell])
