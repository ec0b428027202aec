"""Which Minesweeper wins are too fast for a human.

Pace is judged over the whole game by the server's clock, because clicks on a slow line arrive together.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

MAX_BBBV_PER_SECOND = 20  # a record pace is about 7
# The shortest believable win at intermediate and expert, by cells and mines. The world records are near 8 s and 28 s.
MIN_MS = {(16 * 16, 40): 3_000, (16 * 30, 99): 12_000}
TINY_CELLS, TINY_BBBV = 9 * 9, 30
TINY_RUN = 3


@dataclass(frozen=True)
class Win:
    cells: int
    mine_count: int
    bbbv: int
    elapsed_ms: int
    given: bool = False  # a person laid the mines, and can make a board of any size easy

    @property
    def tiny(self) -> bool:
        return self.cells <= TINY_CELLS or self.bbbv < TINY_BBBV

    @property
    def too_fast(self) -> bool:
        min_ms = 0 if self.tiny or self.given else MIN_MS.get((self.cells, self.mine_count), 0)
        # The clock starts with the first click, so that one is free.
        return self.elapsed_ms < max(min_ms, 1000 * (self.bbbv - 1) / MAX_BBBV_PER_SECOND)


def count_too_fast(wins: Iterable[Win]) -> int:
    """How many of these wins, newest first, to hold for a moderator.

    A few lucky clicks can clear one tiny board, so those are held only in a run of `TINY_RUN`.
    """
    run = list(takewhile(lambda win: win.too_fast, wins))
    return len(run) if len(run) >= TINY_RUN else len(list(takewhile(lambda win: not win.tiny, run)))
