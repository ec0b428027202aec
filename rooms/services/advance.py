"""What a room does by itself. No timer runs: whoever looks at the room next carries out what has fallen due."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from common import lanes
from common.refusal import Refusal
from games.models import GameSession
from games.services.moves import make_move
from rooms.models import Codebreaker, Room, RoundEntry, Seat
from rooms.services import rounds
from rooms.services.transactions import room_transaction
from rooms.sheets import sheet_of
from rooms.state import PLAYING, RoomState

SEEN_EVERY = timedelta(seconds=20)  # presence is written no more often than this


def advance(room: Room) -> RoomState:
    """Takes a room that has just been read. Call it outside any transaction: it may wait for a solver."""
    state = RoomState.of(room)
    if owing := _codebreaker_behind(state):
        _guess(*owing)
        state = RoomState.read(room.pk)
    if state.should_end:
        rounds.stop_racers(seen=state)
        rounds.end_round(room=room, number=state.number, only_if_due=True)
        state = RoomState.read(room.pk)
    if state.all_ready and not room.closed:
        try:
            rounds.begin_round(seen=state, only_if_ready=True)
        except Refusal:  # no board could be dealt: they can try again, and the host's Start says why
            with room_transaction(room):
                room.seats.update(ready=False)
        state = RoomState.read(room.pk)
    return state


def advance_by_id(room_id: int) -> RoomState:
    return advance(Room.objects.get(pk=room_id))


def mark_seen(seats: Collection[Seat]) -> None:
    now = timezone.now()
    if any(now - seat.seen_at > SEEN_EVERY for seat in seats):
        # Skipped rows are being changed with their room, and waiting for them out of order could deadlock.
        with transaction.atomic():
            rows = Seat.objects.filter(pk__in=[seat.pk for seat in seats])
            rows.filter(pk__in=rows.select_for_update(skip_locked=True).values("pk")).update(seen_at=now)
        for seat in seats:
            seat.seen_at = now


def _codebreaker_behind(state: RoomState) -> tuple[Seat, RoundEntry] | None:
    """It guesses after the player does, so that nobody waits for it to begin."""
    for seat in state.seats:
        entry = state.entries.get(seat.pk) if seat.computer and state.status == PLAYING else None
        if entry and state.may_guess(entry) and entry.turn < state.rival(entry).turn:
            return seat, entry
    return None


def _guess(seat: Seat, entry: RoundEntry) -> None:
    from games.bulls.solver import codebreaker  # late, because NumPy is slow to load

    game = GameSession.objects.with_state().get(room_entry=entry)
    sheet = sheet_of(game)
    think = codebreaker.best_guess if seat.computer == Codebreaker.BEST else codebreaker.easy_guess
    guess = lanes.SOLVING.run(think, sheet.setup, sheet.clues, game.public_id)
    make_move(visitor=seat.owner, game=game, turn=entry.turn, moves=[guess])
