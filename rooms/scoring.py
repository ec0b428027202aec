"""Ranks and points for a round that has ended."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from rooms.models import Entry, Result

DUEL_WIN, DUEL_DRAW = 2, 1
FORFEITS = (Result.GAVE_UP, Result.STALLED)


def score_race(entries: Sequence[Entry]) -> None:
    """Winners rank as on Best, then the others by progress. A point for solving, and one for each player beaten."""
    results = [(0, entry.score, entry.elapsed_ms) if entry.won else (1, -entry.progress, 0) for entry in entries]
    order = sorted(results)
    for entry, result in zip(entries, results, strict=True):
        entry.rank = bisect_left(order, result) + 1
        entry.points = len(order) - bisect_right(order, result) + entry.won


def score_duel(one: Entry, other: Entry) -> None:
    for entry, rival in (one, other), (other, one):
        if rival.won and entry.status == Result.STOPPED and entry.turn >= rival.turn:
            entry.status = Result.LOST
    for entry, rival in (one, other), (other, one):
        entry.rank = 2 if _beats(rival, entry) else 1
        if _beats(entry, rival):
            entry.points = DUEL_WIN
        elif entry.rank == 1 and entry.status not in FORFEITS:
            entry.points = DUEL_DRAW


def _beats(entry: Entry, rival: Entry) -> bool:
    """Finding the secret wins only once the rival has had as many guesses."""
    if rival.status in FORFEITS:
        return entry.status not in FORFEITS
    return entry.won and rival.status == Result.LOST
