"""The exact chance of a mine in each closed cell: the share of the layouts that fit which have one there."""

from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from math import comb, nextafter

from games.mines.rules import Position
from games.mines.solver.budget import Budget
from games.mines.solver.clues import Clue, Contradiction, Web, covered, opened_mines
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.sweep import Island, Tally

ALMOST_SAFE = nextafter(0, 1)
ALMOST_A_MINE = nextafter(1, 0)


def risks(position: Position, budget: Budget | None = None) -> dict[int, float]:
    """The risk of every closed cell, flagged or not. It is 0.0 or 1.0 only when certain."""
    return weigh(Knowledge(position), budget or Budget())


def weigh(known: Knowledge, budget: Budget) -> dict[int, float]:
    """`risks`, for a caller that follows a game and so has the easy part settled already."""
    size = known.position.grid.size
    budget.spend(size // 2)
    islands = [Island(clues, budget) for clues in Web(known.clues.values()).islands()]
    inland = known.unknown - covered(known.clues.values())  # the cells that no number touches
    left = known.position.mine_count - len(known.mines)

    # Only the mine total ties the islands together. Going forwards, count the ways to have used some mines.
    product_cost = 1 + len(known.unknown) // 400  # the integers are about as long as the cells are many
    tallies: list[Tally] = [{0: 1}]
    for island in islands:
        budget.spend(len(tallies[-1]) * (len(island.tally) + 1) * product_cost * 2)
        tallies.append(_join(tallies[-1], island.tally))
    frontier = tallies.pop()
    budget.spend(len(frontier) * len(inland) // 8)
    endings = {used: comb(len(inland), left - used) if used <= left else 0 for used in frontier}
    layouts = sum(ways * endings[used] for used, ways in frontier.items())
    if not layouts:
        raise Contradiction

    found = dict.fromkeys(known.safe, 0.0) | dict.fromkeys(known.mines - opened_mines(known.position), 1.0)
    if inland:
        mined = sum(ways * endings[used] * (left - used) for used, ways in frontier.items()) // len(inland)
        found |= dict.fromkeys(inland, share(mined, layouts))

    # Going backwards, count the ways to finish. An island lies between the one count and the other.
    for island, earlier in zip(reversed(islands), reversed(tallies), strict=True):
        outside = {used: _finish(used, earlier, endings) for used in island.tally}
        for cells, mined in island.mined(outside, budget):
            found |= dict.fromkeys(cells, share(mined, layouts))
        endings = {used: _finish(used, island.tally, endings) for used in earlier}
    return found


def risk_of_any(known: Knowledge, cells: Collection[int], budget: Budget) -> float:
    """The chance that at least one of the cells is a mine, as when a chord opens them together."""
    if not known.mines.isdisjoint(cells):
        return 1.0
    clues = list(known.clues.values())
    all_safe = [Clue(cell, frozenset([cell]), 0) for cell in cells if cell in known.unknown]
    layouts = _count_layouts(known, clues, budget)
    return share(layouts - _count_layouts(known, clues + all_safe, budget), layouts)


def _count_layouts(known: Knowledge, clues: list[Clue], budget: Budget) -> int:
    tally = reduce(_join, (Island(island, budget).tally for island in Web(clues).islands()), {0: 1})
    inland, left = len(known.unknown - covered(clues)), known.position.mine_count - len(known.mines)
    budget.spend(len(tally) * inland // 8)
    return sum(ways * comb(inland, left - used) for used, ways in tally.items() if used <= left)


def _join(first: Tally, second: Tally) -> Tally:
    joined: defaultdict[int, int] = defaultdict(int)
    for used, ways in first.items():
        for more, more_ways in second.items():
            joined[used + more] += ways * more_ways
    return joined


def _finish(used: int, tally: Tally, endings: Tally) -> int:
    """The ways to go on from `used` mines through the cells that `tally` counts, and then to the end."""
    return sum(ways * endings[used + more] for more, ways in tally.items())


def share(part: int, whole: int) -> float:
    """Rounding must not turn a near certainty into a certainty."""
    if part in (0, whole):
        return float(part == whole)
    return min(max(part / whole, ALMOST_SAFE), ALMOST_A_MINE)
