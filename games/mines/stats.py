"""A finished game's statistics, as the Minesweeper community defines them."""

from typing import NamedTuple

from games.mines.bbbv import Bbbv
from games.mines.buttons import ClickCounts
from games.mines.layout import Layout
from games.mines.rules import Position
from games.mines.zini import zini


class Stats(NamedTuple):
    bbbv: int
    bbbv_free: int  # the part that was open before the first move, which does not count as solved
    bbbv_solved: int  # by the player
    openings: int
    islands: int
    zini: int
    # These are None where wasted clicks were not stored.
    left_clicks: int | None = None
    right_clicks: int | None = None
    chords: int | None = None
    ioe: float | None = None

    @property
    def bbbv_to_solve(self) -> int:
        return self.bbbv - self.bbbv_free

    def per_second(self, elapsed_ms: int) -> float | None:
        return 1000 * self.bbbv_solved / elapsed_ms if elapsed_ms else None

    def estimated_ms(self, elapsed_ms: int) -> int | None:
        """The time that the whole board would have taken at this pace."""
        return round(elapsed_ms * self.bbbv_to_solve / self.bbbv_solved) if elapsed_ms and self.bbbv_solved else None

    def throughput(self, turns: int) -> float | None:
        return self.bbbv_solved / turns if turns else None


def measure(layout: Layout, start: Position, end: Position, clicks: ClickCounts | None) -> Stats:
    bbbv = Bbbv.of(layout)
    free = bbbv.solved(start)
    solved = bbbv.solved(end) - free
    stats = Stats(bbbv.total, free, solved, len(bbbv.openings), bbbv.count_islands(layout.grid), zini(layout))
    if clicks is None:
        return stats
    ioe = solved / sum(clicks) if any(clicks) else None
    return stats._replace(left_clicks=clicks.left, right_clicks=clicks.right, chords=clicks.chords, ioe=ioe)
