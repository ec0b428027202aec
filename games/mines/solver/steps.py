"""An explanation as data: a chain of steps, each of which follows from its own clues and the steps before it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from games.mines.solver.clues import Clue


class Pattern(StrEnum):
    """The names that players use, from the easiest to the hardest."""

    ALL_MINES = "all-mines"
    ALL_SAFE = "all-safe"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCED_ONE_ONE = "1-1R"
    REDUCED_ONE_TWO = "1-2R"
    REDUCED_ONE_TWO_ONE = "1-2-1R"
    HOLE = "hole"
    TRIANGLE = "triangle"
    COUNTING = "counting"
    ONE_THREE_ONE = "1-3-1"
    TWO_TWO_TWO = "2-2-2"
    CHAIN = "chain"
    COMBINATIONS = "combinations"
    CASES = "cases"  # no pattern helps

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {pattern: rank for rank, pattern in enumerate(Pattern)}


@dataclass(frozen=True)
class Step:
    pattern: Pattern
    clues: tuple[Clue, ...]  # in the order of telling, less the cells that earlier steps settled
    mines: frozenset[int] = frozenset()
    safe: frozenset[int] = frozenset()
    mines_left: int | None = None  # the total less the mines found so far, if the step needs it
    case: "Case | None" = None

    @property
    def by_total(self) -> bool:
        return self.mines_left is not None

    @property
    def cells(self) -> frozenset[int]:
        return self.mines | self.safe


@dataclass(frozen=True)
class Case:
    """What goes wrong if a step's one cell is supposed to be the opposite of what it is."""

    steps: tuple[Step, ...]  # what would follow
    broken: tuple[Clue, ...]  # the clues that could then not all be met
    mines_needed: range | None  # if only the total is missed: from the fewest to the most that the case could use


def main_pattern(steps: Iterable[Step]) -> Pattern:
    """The hardest pattern in a chain."""
    return max((step.pattern for step in steps), key=lambda pattern: pattern.rank)
