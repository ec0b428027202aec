"""Ranks and points for a round that has ended. A voided game comes last, with no points."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from rooms.models import EntryStatus, RoundEntry

DUEL_WIN, DUEL_DRAW = 2, 1
FORFEITS = (EntryStatus.GAVE_UP, EntryStatus.STALLED)


def score_race(entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
    """Winners rank as on Best, then the others by progress. A point for solving, and one for each player beaten."""
    keys = [
        (2, 0, 0) if entry in voided else (0, entry.score, entry.elapsed_ms) if entry.won else (1, -entry.progress, 0)
        for entry in entries
    ]
    order = sorted(keys)
    for entry, key in zip(entries, keys, strict=True):
        entry.rank = bisect_left(order, key) + 1
        entry.points = len(order) - bisect_right(order, key) + (entry.won and entry not in voided)


def score_duel(entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
    def forfeits(entry: RoundEntry) -> bool:
        return entry.status in FORFEITS or entry in voided

    def beats(entry: RoundEntry, rival: RoundEntry) -> bool:
        """Finding the secret wins only once the rival has had as many guesses."""
        return not forfeits(entry) and (forfeits(rival) or (entry.won and rival.status == EntryStatus.LOST))

    one, other = entries
    for entry, rival in (one, other), (other, one):
        if rival.won and entry.status == EntryStatus.STOPPED and entry.turn >= rival.turn:
            entry.status = EntryStatus.LOST
    for entry, rival in (one, other), (other, one):
        entry.rank = 2 if beats(rival, entry) else 1
        entry.points = DUEL_WIN if beats(entry, rival) else DUEL_DRAW if entry.rank == 1 and not forfeits(entry) else 0
