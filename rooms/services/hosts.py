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

ROUND_IS_ON = gettext_noop("A round is on. Change the game when it has ended.")


def start_round(*, seen: RoomState, host: Seat) -> None:
    format_of(seen.room).check_start()
    if (admission := gates.admission_to(seen.room, host.player)) and admission.over:
        raise Refusal(gettext_noop("This live lesson has ended. Start a new one from the class's page."))
    if not seen.running:
        with transaction.atomic():
            check_start_limit(host.owner)
        rounds.begin_round(seen=seen, only_if_ready=False)


def end_now(*, seen: RoomState, host: Seat) -> None:
    """A host who plays head to head, or only against computers, gives up by this. Otherwise they would never lose."""
    room, number = seen.room, seen.number
    people = [seat for seat, _entry in seen.contestants if not seat.computer]
    gives_up = format_of(room).head_to_head or (people == [host] and len(seen.contestants) > 1)
    if not gives_up:
        rounds.stop_games(seen=seen)
    with room_transaction(room) as state:
        if gives_up and state.number == number:
            lock_players(seat for seat, _entry in state.contestants)
            for game in GameSession.objects.filter(room_entry__seat=host).in_play():
                give_up(game=game)
        rounds.end_round(room=room, number=number, only_if_due=False)


def change_settings(*, room: Room, host: Seat, settings: RoundSettings, watch_only: bool | None) -> None:
    """With `watch_only` as None, the host goes on watching or playing as before."""
    _check_changeable(room)
    format_of(room).check_settings(settings)
    with room_transaction(room) as state:
        if state.running:
            raise Refusal(ROUND_IS_ON)
        if state.computers and not settings.game_type.rivals:
            raise Refusal(gettext_noop("The computer does not play that game. Remove it from the room first."))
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
    _check_changeable(room)
    with room_transaction(room):
        Room.objects.filter(pk=room.pk).update(locked=locked)


def set_name(*, room: Room, name: str) -> None:
    with room_transaction(room):
        Room.objects.filter(pk=room.pk).update(name=name)


def remove(*, room: Room, host: Seat, seat_id: int) -> None:
    _check_changeable(room)
    with room_transaction(room) as state:
        for seat in (seat for seat in state.seats if seat.pk == seat_id):
            if seat.is_host or seat == host:
                raise Refusal(gettext_noop("A host cannot be removed."))
            if state.running and (seat.computer or (format_of(room).head_to_head and host.pk in state.entries)):
                raise Refusal(gettext_noop("You cannot remove your opponent during a round. End the round first."))
            vacate(seat, Presence.LEFT if seat.computer else Presence.REMOVED)


def let_back(*, room: Room, seat_id: int) -> None:
    with room_transaction(room):
        room.seats.filter(pk=seat_id, presence=Presence.REMOVED).update(presence=Presence.LEFT)


def seat_computer(*, room: Room, level: str) -> None:
    """Seat one of the game's rivals. Where play is head to head, it takes the place of any other."""
    _check_changeable(room)
    with room_transaction(room) as state:
        if any(seat.computer == level for seat in state.computers):
            return
        if refusal := why_no_computer(state):
            raise refusal
        for seat in state.computers if format_of(room).head_to_head else ():
            vacate(seat, Presence.LEFT)
        # A seat needs an owner, so a computer is a guest whose key no browser holds.
        room.seats.update_or_create(
            computer=level, defaults={"presence": Presence.IN}, create_defaults={"guest_key": new_guest_key()}
        )


def why_no_computer(state: RoomState) -> Refusal | None:
    """Why the host cannot seat a computer now."""
    room_format = format_of(state.room)
    if not (room_format.takes_computers and state.room.game_type.rivals):
        return Refusal(gettext_noop("The computer does not play in this kind of room."))
    if state.running:
        return Refusal(ROUND_IS_ON)
    replaced = len(state.computers) if room_format.head_to_head else 0
    if len(state.players) - replaced >= room_format.most_players:
        return Refusal(gettext_noop("All the seats are taken. Remove a player first."))
    return None


def _check_changeable(room: Room) -> None:
    """Whoever races the computer gave no nickname, so nobody else may see their room. Their next race reuses it."""
    if room.rival:
        raise Refusal(gettext_noop("This room is only for you and the computer. Open a new room to play with others."))
