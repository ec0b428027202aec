"""How fast is too fast for a human."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

MOST_BBBV_A_SECOND = 20
# By cells and mines, for intermediate and expert: well under half the world records, near 8 s and 28 s.
LEAST_MS = {(16 * 16, 40): 3_000, (16 * 30, 99): 12_000}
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
        least_ms = 0 if self.tiny or self.given else LEAST_MS.get((self.cells, self.mine_count), 0)
        # The clock starts with the first click, so that one is free.
        return self.elapsed_ms < max(least_ms, 1000 * (self.bbbv - 1) / MOST_BBBV_A_SECOND)


def inhuman(wins: Iterable[Win]) -> int:
    """How many of the latest wins, newest first, to hold. A few lucky clicks can clear one tiny board."""
    run = list(takewhile(lambda win: win.too_fast, wins))
    return len(run) if len(run) >= TINY_RUN else len(list(takewhile(lambda win: not win.tiny, run)))
