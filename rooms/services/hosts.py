"""What a host does. The views have made sure that `host` is one."""

from django.db import transaction

from accounts.visitors import new_guest_key
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.services.playing import give_up
from games.services.starting import check_start_limit
from rooms import gates
from rooms.models import Codebreaker, Presence, Room, RoundSettings, Seat
from rooms.services import rounds
from rooms.services.rooms import check_choice
from rooms.services.seats import full, vacate
from rooms.services.transactions import lock_players, room_transaction
from rooms.state import RoomState


def start_race(*, seen: RoomState, host: Seat) -> None:
    if seen.room.is_duel:
        raise Refusal(gettext_noop("A duel starts when both players are ready."))
    if (admission := gates.admission_to(seen.room, host.player)) and admission.over:
        raise Refusal(gettext_noop("This live lesson has ended. Start a new one from the class's page."))
    if not seen.running:
        with transaction.atomic():
            check_start_limit(host.owner)
        rounds.begin_round(seen=seen, only_if_ready=False)


def end_now(*, seen: RoomState, host: Seat) -> None:
    """A host who stops their own duel gives it up, or they could escape every loss."""
    room, number = seen.room, seen.number
    rounds.stop_racers(seen=seen)
    with room_transaction(room) as state:
        if room.is_duel and state.number == number:
            lock_players(seat for seat in state.seats if seat.pk in state.entries)
            for game in GameSession.objects.filter(room_entry__seat=host).in_play():
                give_up(game=game)
        rounds.end_round(room=room, number=number, only_if_due=False)


def choose(*, room: Room, host: Seat, choice: RoundSettings, watch_only: bool | None) -> None:
    """With `watch_only` as None, the host goes on watching or playing as before."""
    check_choice(choice, room.format)
    with room_transaction(room) as state:
        if state.running:
            raise Refusal(gettext_noop("A round is on. Change the game when it has ended."))
        if watch_only is None:
            watch_only = host not in state.players
        if not watch_only and host not in state.players and len(state.players) >= room.most_players:
            raise full(room)
        state.room.choose(choice)
        state.room.save()
        room.seats.update(ready=False, secret="", sits_out=None)  # they were ready for another game
        sits_out = state.number + 1 if choice.puzzle.chosen else None
        room.seats.filter(pk=host.pk).update(watching=watch_only, sits_out=sits_out)


def set_lock(*, room: Room, locked: bool) -> None:
    with room_transaction(room):
        Room.objects.filter(pk=room.pk).update(locked=locked)


def remove(*, room: Room, host: Seat, seat_id: int) -> None:
    with room_transaction(room) as state:
        for seat in (seat for seat in state.seats if seat.pk == seat_id):
            if seat.is_host or seat == host:
                raise Refusal(gettext_noop("A host cannot be removed."))
            if room.is_duel and state.running and host.pk in state.entries:
                raise Refusal(gettext_noop("You cannot remove your rival during a duel. End the duel first."))
            vacate(seat, Presence.LEFT if seat.computer else Presence.REMOVED)


def let_back(*, room: Room, seat_id: int) -> None:
    with room_transaction(room):
        room.seats.filter(pk=seat_id, presence=Presence.REMOVED).update(presence=Presence.LEFT)


def seat_codebreaker(*, room: Room, level: Codebreaker) -> None:
    """It takes the place of the other codebreaker, if that one is seated."""
    if not room.is_duel:
        raise Refusal(gettext_noop("The codebreaker plays only in a duel."))
    with room_transaction(room) as state:
        if any(seat.computer == level for seat in state.players):
            return
        if state.running:
            raise Refusal(gettext_noop("A round is on. Change the game when it has ended."))
        if sum(not seat.computer for seat in state.players) >= room.most_players:
            raise Refusal(gettext_noop("Both seats are taken. Remove a player first."))
        for seat in (seat for seat in state.players if seat.computer):
            vacate(seat, Presence.LEFT)
        # Its games need an owner, so it is a guest whose key no browser holds.
        room.seats.update_or_create(
            computer=level, defaults={"presence": Presence.IN}, create_defaults={"guest_key": new_guest_key()}
        )
