"""What each click in an exact ending leads to, counted in layouts so that a lesson can say "2 of the 6 ways"."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from games.mines.rules import Position
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.ending import Ending
from games.mines.solver.fifty_fifty import fifty_fifties
from games.mines.solver.guess import GUESS_STATES, SHARE_GIVEN_AWAY
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount


class Outcome(NamedTuple):
    survives: int  # the layouts in which the cell is safe
    wins: int  # those of them that best play goes on to win


@dataclass(frozen=True)
class Outcomes:
    layouts: int
    by_cell: dict[int, Outcome]  # of every closed cell
    in_fifty_fifty: frozenset[int]  # the cells that no number can ever tell apart

    @property
    def in_doubt(self) -> list[int]:
        """The closed cells that are not certainly mines."""
        return [cell for cell, each in self.by_cell.items() if each.survives]

    @property
    def most_wins(self) -> int:
        return max(each.wins for each in self.by_cell.values())

    @property
    def best(self) -> list[int]:
        most = self.most_wins
        return [cell for cell, each in self.by_cell.items() if each.wins == most]

    @property
    def good(self) -> list[int]:
        """The clicks that a review would not call a mistake."""
        too_few = self.most_wins * (1 - SHARE_GIVEN_AWAY)
        return [cell for cell, each in self.by_cell.items() if each.wins > too_few]

    @property
    def safest(self) -> list[int]:
        most = max(each.survives for each in self.by_cell.values())
        return [cell for cell, each in self.by_cell.items() if each.survives == most]

    @property
    def win_chances(self) -> dict[int, float]:
        return {cell: each.wins / self.layouts for cell, each in self.by_cell.items()}

    @property
    def risks(self) -> dict[int, float]:
        return {cell: 1 - each.survives / self.layouts for cell, each in self.by_cell.items()}


def outcomes(position: Position) -> Outcomes:
    """Raises `OverBudget` if the ending is not exact."""
    known = Knowledge(position)
    count = LayoutCount(known, Budget())
    risks = count.risks()
    known.learn(risks)
    ending = Ending(known, Budget(GUESS_STATES))
    by_cell = {}
    for cell, risk in sorted(risks.items()):
        kept = Fraction(0) if risk == 1 else ending.share_kept([cell])
        if kept is None or ending.win_chance is None:
            raise OverBudget
        by_cell[cell] = Outcome(round((1 - risk) * count.total), int(kept * ending.win_chance * count.total))
    fifty_fifty = fifty_fifties(LayoutCount(known, Budget()), Budget(), {})
    return Outcomes(count.total, by_cell, frozenset(cell for cell, chance in fifty_fifty.items() if chance == 1))


def number_is_known(position: Position, cell: int) -> bool:
    """Whether the cell shows the same number in every layout in which it is safe."""
    known = Knowledge(position)
    shown = (known.after_showing(cell, number) for number in range(len(position.grid.neighbours[cell]) + 1))
    return cell not in known.mines and sum(bool(after and LayoutCount(after, Budget()).total) for after in shown) == 1
