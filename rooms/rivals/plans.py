"""A rival in a race has no game. Its moves are planned before the round, and its figures are read off the clock."""

from collections.abc import Mapping

from django.db.models import Max

from games.protocol import Json
from games.rivals import Plan
from rooms.models import EntryStatus, Round, RoundEntry, Seat


def enter_rivals(running: Round, plans: Mapping[Seat, Plan]) -> None:
    RoundEntry.objects.bulk_create(
        RoundEntry(round=running, seat=seat, plan=_stored(running, plan)) for seat, plan in plans.items()
    )


def finish_rivals(running: Round) -> None:
    """Store the rivals' results, in the transaction that ends the round and after it has stopped the games.

    Nobody waits for a computer: once every person is done, the rivals play on at once, up to the round's limit. If the
    round has stopped a person, it stops the rivals at the same moment.
    """
    if not (rivals := list(running.entries.filter(plan__isnull=False))):
        return
    stopped = running.entries.filter(status=EntryStatus.STOPPED)
    clock_ms = stopped.aggregate(at=Max("elapsed_ms", default=running.limit_ms))["at"]
    for entry in rivals:
        entry.follow_plan(clock_ms)
        if entry.status == EntryStatus.PLAYING:
            entry.status, entry.elapsed_ms = EntryStatus.STOPPED, clock_ms
        entry.plan = None
        entry.save()


def _stored(running: Round, plan: Plan) -> Json:
    """Every look at the room reads the plan, so it keeps only the moves that change the tile, and the last."""
    moves: list[tuple[int, int, float]] = []
    last, counts_moves = plan.moves[-1], running.game_type.move_count is not None
    for move in plan.moves:
        progress = running.progress_after_opening(move.progress)
        if counts_moves or move == last or progress - (moves[-1][2] if moves else 0) >= 0.01:
            moves.append((move.ms, move.turn, progress))
    score = last.turn if counts_moves else last.ms
    return {"moves": moves, "status": EntryStatus.WON if plan.won else EntryStatus.LOST, "score": score}
