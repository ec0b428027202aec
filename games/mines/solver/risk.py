"""The exact chance of a mine in each closed cell: the share of the layouts that fit which have one there."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from math import comb, nextafter

from games.mines.rules import Position
from games.mines.solver.budget import Budget
from games.mines.solver.clues import Clue, Contradiction, components, covered, opened_mines
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.sweep import Component, Tally

ALMOST_SAFE = nextafter(0, 1)
ALMOST_A_MINE = nextafter(1, 0)

# Components that have been swept, by their clues, for a caller that counts many positions which differ little.
Swept = dict[frozenset[Clue], Component]

_choose = lru_cache(maxsize=4096)(comb)


def risks(position: Position, budget: Budget | None = None) -> dict[int, float]:
    """The risk of every closed cell, flagged or not. It is 0.0 or 1.0 only when certain."""
    return LayoutCount(Knowledge(position), budget or Budget()).risks()


class LayoutCount:
    """Counts the layouts that fit a position. Only the mine total ties its components together."""

    def __init__(self, known: Knowledge, budget: Budget, swept: Swept | None = None) -> None:
        self.known, self._budget = known, budget
        budget.spend(known.position.grid.size // 2)
        swept = {} if swept is None else swept
        self.components = [_sweep_once(clues, budget, swept) for clues in components(known.clues.values())]
        self.interior = known.unknown - covered(known.clues.values())  # the cells that no number touches
        self.mines_left = left = known.position.mine_count - len(known.mines)

        # Going forwards through the components, count the ways to have used each number of mines.
        product_cost = 1 + len(known.unknown) // 400  # the integers are about as long as the cells are many
        self._ways_before: list[Tally] = [{0: 1}]
        for component in self.components:
            budget.spend(len(self._ways_before[-1]) * (len(component.tally) + 1) * product_cost * 2)
            self._ways_before.append(_join(self._ways_before[-1], component.tally))
        self._ways_on_frontier = self._ways_before.pop()
        budget.spend(len(self._ways_on_frontier) * len(self.interior) // 8)
        self._ways_in_interior = {
            used: _choose(len(self.interior), left - used) if used <= left else 0 for used in self._ways_on_frontier
        }
        self.total = _finish(0, self._ways_on_frontier, self._ways_in_interior)

    def ways_outside(self) -> list[Tally]:
        """For each component and each number of mines in it, the ways to lay all the other mines."""
        outside, after = [], self._ways_in_interior
        for component, before in zip(reversed(self.components), reversed(self._ways_before), strict=True):
            outside.append({used: _finish(used, before, after) for used in component.tally})
            after = {used: _finish(used, component.tally, after) for used in before}
        return outside[::-1]

    def risks(self) -> dict[int, float]:
        if not self.total:
            raise Contradiction
        known = self.known
        found = dict.fromkeys(known.safe, 0.0) | dict.fromkeys(known.mines - opened_mines(known.position), 1.0)
        for cells, risk in self.risks_by_group():
            for cell in cells:
                found[cell] = risk
        return found

    def risks_by_group(self) -> list[tuple[Collection[int], float]]:
        """The unknown cells, in groups that have one risk."""
        groups: list[tuple[Collection[int], int]] = []
        if self.interior:
            mines = sum(
                ways * self._ways_in_interior[used] * (self.mines_left - used)
                for used, ways in self._ways_on_frontier.items()
            )
            groups.append((self.interior, mines // len(self.interior)))
        for component, outside in zip(self.components, self.ways_outside(), strict=True):
            groups += component.mined(outside, self._budget)
        return [(cells, share(mined, self.total)) for cells, mined in groups]


def risk_of_any(known: Knowledge, cells: Collection[int], budget: Budget) -> float:
    """The chance that at least one of the cells is a mine, as when a chord opens them together."""
    layouts, if_safe = LayoutCount(known, budget).total, known.supposing(safe=cells)
    return share(layouts - (LayoutCount(if_safe, budget).total if if_safe else 0), layouts)


def _sweep_once(clues: list[Clue], budget: Budget, swept: Swept) -> Component:
    key = frozenset(clues)
    if key not in swept:
        swept[key] = Component(clues, budget)
    return swept[key]


def _join(first: Tally, second: Tally) -> Tally:
    joined: defaultdict[int, int] = defaultdict(int)
    for used, ways in first.items():
        for more, more_ways in second.items():
            joined[used + more] += ways * more_ways
    return joined


def _finish(used: int, tally: Tally, after: Tally) -> int:
    """The ways to go on from `used` mines through the cells that `tally` counts, and then to the end."""
    return sum([ways * after[used + more] for more, ways in tally.items()])


def share(part: int, whole: int) -> float:
    """Rounding must not turn a near certainty into a certainty."""
    if part in (0, whole):
        return float(part == whole)
    return min(max(part / whole, ALMOST_SAFE), ALMOST_A_MINE)
