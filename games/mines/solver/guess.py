"""The best click where no cell is safe: exactly in an ending, and otherwise by looking one click ahead."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any

from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.ending import Ending
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.lookahead import Lookahead

GUESS_STATES = 7_000_000  # an ending may take nearly all of this, though few take a tenth
LOOKAHEAD_STATES = 500_000
TIE = 1e-9

# In an ending, a guess is a mistake if it gives away at least this share of the chance of winning.
SHARE_GIVEN_AWAY = Fraction(1, 10)
# Elsewhere it must be this much riskier than the safest cell, and its look-ahead must be this much worse too.
EXTRA_RISK, WORSE_LOOKAHEAD = 0.1, 0.85


class Reason(StrEnum):
    """Why a guess is the best, for the hint to put into words."""

    LOWEST_RISK = "lowest_risk"
    UNAVOIDABLE = "unavoidable"  # no click elsewhere can ever help with it, as in a 50/50
    SETTLES_THE_REST = "settles_the_rest"  # if it is safe, no other guess is needed
    WINS_MOST = "wins_most"  # riskier, but the search shows that it wins more often
    TELLS_MORE = "tells_more"  # riskier, but likelier to free a safe cell or to lead to a good next guess


@dataclass(frozen=True)
class BestGuess:
    cell: int
    reason: Reason
    lowest_risk: float
    win_chance: float | None = None  # known only if the ending is exact


class Guesses:
    """Compares the guesses of one position. Past its budget it falls back on the lowest risk, and blames nobody."""

    def __init__(self, known: Knowledge, risks: Mapping[int, float], budget: Budget) -> None:
        """`known` must have learnt its certain cells from `risks`."""
        self._known, self._risks, self._budget = known, risks, budget
        self.ending = Ending(known, budget)
        self._lookahead: Lookahead | None = None
        if not self.ending.exact:
            with suppress(OverBudget), budget.at_most(LOOKAHEAD_STATES):
                self._lookahead = Lookahead(known, risks, budget)

    @property
    def looked_ahead(self) -> bool:
        """Whether there was budget to look for 50/50s, without which a guess cannot be called needless for sure."""
        return self._lookahead is not None

    def best(self, tie_break: Callable[[int], Any] = int) -> BestGuess:
        """For a position in which no cell is safe."""
        risks, chance = self._risks, self.ending.win_chance
        lowest = min(risks.values())
        certainly_best = self.ending.best_cells + self._in_a_fifty_fifty
        cell = min(certainly_best or self._known.unknown, key=lambda cell: (risks[cell], tie_break(cell)))
        if chance is not None and abs(1 - risks[cell] - chance) < TIE:
            reason = Reason.SETTLES_THE_REST
        elif chance is not None:
            reason = Reason.LOWEST_RISK if risks[cell] == lowest else Reason.WINS_MOST
        elif certainly_best:
            reason = Reason.UNAVOIDABLE
        else:
            cell = self._best_by_lookahead(cell)
            reason = Reason.LOWEST_RISK if risks[cell] == lowest else Reason.TELLS_MORE
        return BestGuess(cell, reason, lowest, None if chance is None else float(chance))

    def share_kept(self, cells: Sequence[int]) -> Fraction | None:
        """How much of the best chance of winning is left after opening these cells, where that is known exactly."""
        if any(self._risks[cell] == 1 for cell in cells):
            return Fraction(0)
        if len(cells) == 1 and cells[0] in self._in_a_fifty_fifty:
            return Fraction(1)
        return self.ending.share_kept(cells)

    def looks_much_worse(self, cells: Sequence[int], risk: float) -> bool:
        """Whether a guess that cannot be judged exactly is bad beyond doubt."""
        safest = min(sorted(self._known.unknown), key=self._risks.__getitem__)
        if risk - self._risks[safest] < EXTRA_RISK or not self._lookahead:
            return False
        if len(cells) > 1:  # a chord takes several risks at once, without looking at any of their numbers
            return True
        with suppress(OverBudget), self._budget.at_most(LOOKAHEAD_STATES):
            return self._lookahead.score(cells[0]) < WORSE_LOOKAHEAD * self._lookahead.score(safest)
        return False

    @property
    def _in_a_fifty_fifty(self) -> list[int]:
        chances = self._lookahead.in_fifty_fifty if self._lookahead else {}
        return [cell for cell, chance in chances.items() if chance == 1]

    def _best_by_lookahead(self, safest: int) -> int:
        best, best_score = safest, 0.0
        with suppress(OverBudget), self._budget.at_most(LOOKAHEAD_STATES):
            if lookahead := self._lookahead:
                for cell in lookahead.candidates():
                    if (score := lookahead.score(cell, best_score + TIE)) > best_score + TIE:
                        best, best_score = cell, score
        return best
