"""What a room does by itself. No timer runs: whoever looks at the room next carries out what has fallen due."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.visitors import Visitor
from common.deletions import unless_deleted
from common.refusal import Refusal
from games.models import GameSession
from rooms.formats import format_of
from rooms.models import Room, Seat
from rooms.services import rounds
from rooms.services.transactions import room_transaction
from rooms.state import RoomState

SEEN_EVERY = timedelta(seconds=20)  # a seat's `seen_at` is written no more often than this


def advance(room: Room, *here: Visitor) -> RoomState:
    """The room must have just been read. Call this outside any transaction, because it may wait for a solver.

    The visitors who are `here` are marked as seen first, so that a round which begins now has them in it.
    """
    state = RoomState.of(room)
    mark_seen(state, here)
    if format_of(room).move_computers(state):
        state = RoomState.read(room.pk)
    state = end_if_due(state)
    if state.all_ready and not room.closed:
        try:
            rounds.begin_round(seen=state, only_if_ready=True)
        except Refusal:  # No puzzle could be drawn. The players can try again, and the host's Start says why.
            with room_transaction(room):
                room.seats.update(ready=False)
        state = RoomState.read(room.pk)
    return state


def end_if_due(state: RoomState) -> RoomState:
    """The part of `advance` that needs no solver."""
    if not format_of(state.room).should_end(state):
        return state
    rounds.stop_games(seen=state)
    rounds.end_round(room=state.room, number=state.number, only_if_due=True)
    return RoomState.read(state.room.pk)


def advance_by_id(room_id: int) -> RoomState:
    return advance(Room.objects.get(pk=room_id))


def advance_on_commit(game: GameSession) -> None:
    """A move holds locks that come after the room's, so this waits for its commit. The next look mends a failure."""
    room_id = game.room_entry.round.room_id

    def advance_room() -> None:
        with suppress(Room.DoesNotExist), unless_deleted():
            advance_by_id(room_id)

    transaction.on_commit(advance_room, robust=True)


def mark_seen(state: RoomState, visitors: Iterable[Visitor]) -> None:
    seats, now = [seat for visitor in visitors if (seat := state.seat_of(visitor))], timezone.now()
    if any(now - seat.seen_at > SEEN_EVERY for seat in seats):
        # A locked seat is skipped: waiting for it without holding the room's lock could deadlock.
        with transaction.atomic():
            rows = Seat.objects.filter(pk__in=[seat.pk for seat in seats])
            rows.filter(pk__in=rows.select_for_update(skip_locked=True).values("pk")).update(seen_at=now)
        for seat in seats:
            seat.seen_at = now
