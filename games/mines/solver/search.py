"""The search of one small game: in how many of its layouts does best play win?

A set of layouts is an integer with a bit for each. A click splits a set by the number that its cell shows, and loses
the layouts that have a mine there. A set with one layout is won.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.mines.grid import Grid
from games.mines.solver.budget import Budget

NODE_COST, CELL_COST = 30, 2


class Cell(NamedTuple):
    safe: int  # the layouts that have no mine here
    shows: tuple[int, ...]  # those layouts, split by the number that the cell shows in them


class Search:
    def __init__(self, grid: Grid, cells: Sequence[int], layouts: Sequence[int], budget: Budget) -> None:
        """Bit `i` of each layout says whether `cells[i]` is a mine."""
        self._budget = budget
        self._all = (1 << len(layouts)) - 1
        columns = zip(*(f"{layout:0{len(cells)}b}" for layout in layouts), strict=True)
        mined = {cell: int("".join(column), 2) for cell, column in zip(reversed(cells), columns, strict=True)}
        self._cells = {
            cell: _cell(self._all ^ mined[cell], [mined[other] for other in grid.neighbours[cell] if other in mined])
            for cell in cells
        }
        self._exact: dict[int, int] = {}
        self._at_most: dict[int, int] = {}

    def most_wins(self) -> int:
        return self._wins(self._all, list(self._cells.values()), 0)

    def wins_after(self, cells: Collection[int], to_beat: int = 0) -> int:
        """The wins if these cells are opened first. A result that does not pass `to_beat` is only an upper bound."""
        parts = _split(self._all, [self._cells[cell] for cell in cells])
        return self._wins_in_parts(parts, list(self._cells.values()), to_beat)

    def best_cells(self) -> list[int]:
        """Of the clicks that win most, the safest. Among those, prefer the ones whose number is not already known."""
        most = self.most_wins()
        merit = {cell: (each.safe.bit_count(), len(each.shows) > 1) for cell, each in self._cells.items()}
        best: list[int] = []
        for cell in sorted(merit, key=merit.__getitem__, reverse=True):
            if best and merit[cell] < merit[best[0]]:
                break
            if self.wins_after([cell], most - 1) == most:
                best.append(cell)
        return best

    def _wins(self, layouts: int, cells: list[Cell], to_beat: int) -> int:
        """Exact if it is more than `to_beat`. Otherwise it is an upper bound, which is all that the caller needs."""
        if wins := self._exact.get(layouts):
            return wins
        if (bound := self._at_most.get(layouts, to_beat + 1)) <= to_beat:
            return bound
        self._budget.spend(NODE_COST + CELL_COST * len(cells))
        free: list[Cell] = []
        risky: list[Cell] = []
        for cell in cells:
            safe = cell.safe & layouts
            for shows in cell.shows:
                if same := shows & safe:
                    # A cell whose number is already known tells nothing, so it can always be left until last.
                    if same != safe:
                        (free if safe == layouts else risky).append(cell)
                    break
        if free:
            wins = self._wins_in_parts(_split(layouts, free), risky, to_beat)
        else:
            wins = self._wins_by_guessing(layouts, risky, to_beat)
        (self._exact if wins > to_beat else self._at_most)[layouts] = wins
        return wins

    def _wins_by_guessing(self, layouts: int, cells: list[Cell], to_beat: int) -> int:
        most = 1  # picking one layout and opening all its safe cells wins in that layout
        tried: list[int] = []
        options = [((safe := cell.safe & layouts).bit_count(), safe, cell.shows) for cell in cells]
        options.sort(reverse=True)
        for survivors, safe, shows in options:
            if survivors <= most or survivors <= to_beat:
                return max(most, survivors)
            for earlier in tried:
                if safe & earlier == safe:  # the earlier cell is safe whenever this one is, so it is at least as good
                    break
            else:
                tried.append(safe)
                parts = [part for each in shows if (part := each & safe)]
                most = max(most, self._wins_in_parts(parts, cells, max(most, to_beat)))
        return most

    def _wins_in_parts(self, parts: list[int], cells: list[Cell], to_beat: int) -> int:
        """Starts from winning every layout, takes off each part's losses, and stops once it cannot pass `to_beat`."""
        sized = sorted([(part.bit_count(), part) for part in parts], reverse=True)
        wins = sum([size for size, _part in sized])
        for size, part in sized:
            if size == 1 or wins <= to_beat:
                break
            wins += self._wins(part, cells, to_beat - wins + size) - size
        return wins


def _cell(safe: int, neighbours: Sequence[int]) -> Cell:
    """`neighbours` holds, for each neighbour, the layouts that have a mine there."""
    shows = [safe]
    for mined in neighbours:
        shows = [same & ~mined | fewer & mined for same, fewer in zip([*shows, 0], [0, *shows], strict=True)]
    return Cell(safe, tuple(sorted(filter(None, shows), key=int.bit_count, reverse=True)))


def _split(layouts: int, cells: Sequence[Cell]) -> list[int]:
    parts = [layouts]
    for cell in cells:
        parts = [same for part in parts for shows in cell.shows if (same := part & shows)]
    return parts
