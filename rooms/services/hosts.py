"""What a host does. The views have already checked that the caller is a host."""

from django.db import transaction

from accounts.visitors import new_guest_key
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.services.finishing import give_up
from games.services.starting import check_start_limit
from rooms import gates
from rooms.formats import format_of
from rooms.models import Presence, Room, RoundSettings, Seat
from rooms.services import rounds
from rooms.services.seats import is_full, room_full, vacate
from rooms.services.transactions import lock_players, room_transaction
from rooms.state import RoomState


def start_round(*, seen: RoomState, host: Seat) -> None:
    format_of(seen.room).check_start()
    if (admission := gates.admission_to(seen.room, host.player)) and admission.over:
        raise Refusal(gettext_noop("This live lesson has ended. Start a new one from the class's page."))
    if not seen.running:
        with transaction.atomic():
            check_start_limit(host.owner)
        rounds.begin_round(seen=seen, only_if_ready=False)


def end_now(*, seen: RoomState, host: Seat) -> None:
    """A host who plays head to head gives up by ending the round. Otherwise they could escape every loss."""
    room, number = seen.room, seen.number
    rounds.stop_games(seen=seen)
    with room_transaction(room) as state:
        if format_of(room).head_to_head and state.number == number:
            lock_players(seat for seat, _entry in state.contestants)
            for game in GameSession.objects.filter(room_entry__seat=host).in_play():
                give_up(game=game)
        rounds.end_round(room=room, number=number, only_if_due=False)


def change_settings(*, room: Room, host: Seat, settings: RoundSettings, watch_only: bool | None) -> None:
    """With `watch_only` as None, the host goes on watching or playing as before."""
    format_of(room).check_settings(settings)
    with room_transaction(room) as state:
        if state.running:
            raise Refusal(gettext_noop("A round is on. Change the game when it has ended."))
        if watch_only is None:
            watch_only = host not in state.players
        if not watch_only and host not in state.players and is_full(state):
            raise room_full(room)
        state.room.choose(settings)
        state.room.save()
        room.seats.update(ready=False, secret="", sits_out=None)  # the players were ready for other settings
        sits_out = state.number + 1 if settings.puzzle.chosen else None
        room.seats.filter(pk=host.pk).update(watching=watch_only, sits_out=sits_out)


def set_lock(*, room: Room, locked: bool) -> None:
    with room_transaction(room):
        Room.objects.filter(pk=room.pk).update(locked=locked)


def remove(*, room: Room, host: Seat, seat_id: int) -> None:
    with room_transaction(room) as state:
        for seat in (seat for seat in state.seats if seat.pk == seat_id):
            if seat.is_host or seat == host:
                raise Refusal(gettext_noop("A host cannot be removed."))
            if format_of(room).head_to_head and state.running and host.pk in state.entries:
                raise Refusal(gettext_noop("You cannot remove your rival during a round. End the round first."))
            vacate(seat, Presence.LEFT if seat.computer else Presence.REMOVED)


def let_back(*, room: Room, seat_id: int) -> None:
    with room_transaction(room):
        room.seats.filter(pk=seat_id, presence=Presence.REMOVED).update(presence=Presence.LEFT)


def seat_computer(*, room: Room, level: str) -> None:
    """Seat one of the format's computer players, in place of any other."""
    with room_transaction(room) as state:
        if any(seat.computer == level for seat in state.players):
            return
        if state.running:
            raise Refusal(gettext_noop("A round is on. Change the game when it has ended."))
        if sum(not seat.computer for seat in state.players) >= format_of(room).most_players:
            raise Refusal(gettext_noop("All the seats are taken. Remove a player first."))
        for seat in (seat for seat in state.players if seat.computer):
            vacate(seat, Presence.LEFT)
        # A game needs an owner, so a computer player is a guest whose key no browser holds.
        room.seats.update_or_create(
            computer=level, defaults={"presence": Presence.IN}, create_defaults={"guest_key": new_guest_key()}
        )
