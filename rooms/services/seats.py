"""What a player does in a room: join, get ready, leave."""

from datetime import timedelta

from django.db.models import QuerySet

from accounts.models import User
from accounts.owners import owner_fields
from accounts.visitors import Visitor, new_guest_key
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.services.claiming import claim_games
from games.services.finishing import give_up
from rooms import gates
from rooms.formats import format_of
from rooms.models import Presence, Room, Seat
from rooms.nicknames import needs_nickname, read_nickname
from rooms.services.rounds import check_round_limit
from rooms.services.transactions import lock_players, room_transaction
from rooms.state import RoomState

LONG_GONE = timedelta(days=1)  # unseen for this long, a player gives way to a newcomer if the room is full


def why_cannot_join(state: RoomState, seat: Seat | None, admission: gates.Admission | None) -> Refusal | None:
    """`seat` is the visitor's, if they have been in the room before."""
    if seat and seat.is_removed:
        return Refusal(gettext_noop("The host removed you from this room. Ask them to let you back in."))
    if admission.hosts if admission else seat and seat.is_host:
        return None
    if state.room.locked:
        return Refusal(gettext_noop("This room is locked. Ask the host to unlock it, then try again."))
    return room_full(state.room) if is_full(state) else None


def is_full(state: RoomState) -> bool:
    """Guests seldom leave a room, so those of past weeks would fill a club's room if they counted."""
    return len(state.players) - len(_long_gone(state)) >= format_of(state.room).most_players


def _long_gone(state: RoomState) -> list[Seat]:
    visitors = [seat for seat in state.players if not (seat.is_host or seat.computer)]
    return [seat for seat in visitors if state.now - seat.seen_at > LONG_GONE]


def _make_space(state: RoomState) -> None:
    if len(state.players) >= format_of(state.room).most_players and (gone := _long_gone(state)):
        vacate(min(gone, key=lambda seat: seat.seen_at), Presence.LEFT)


def room_full(room: Room) -> Refusal:
    return Refusal(
        gettext_noop("This room is full: it has %(most)d players. Ask the host to make space, or open your own room."),
        most=format_of(room).most_players,
    )


def join(*, room: Room, visitor: Visitor, nickname: str = "") -> None:
    admission = gates.admission_to(room, visitor.player)
    with room_transaction(room) as state:
        seat = state.seat_of(visitor)
        if seat and seat.is_in:
            return
        if seat is None:
            seat = Seat(room=room, **owner_fields(visitor), is_host=bool(admission and admission.hosts))
        if refusal := why_cannot_join(state, seat, admission):
            raise refusal
        if admission:
            seat.name, seat.watching = admission.name, admission.hosts
        else:
            # A host who comes back to a full room can still run it.
            seat.watching = seat.is_host and (seat.watching or is_full(state))
            seat.name = _name_for(state, seat, nickname or seat.name)
        if lock_players([seat]):
            if not seat.watching:
                _make_space(state)
            seat.presence, seat.seen_at = Presence.IN, state.now
            seat.save()


def _name_for(state: RoomState, seat: Seat, nickname: str) -> str:
    """The name to store on the seat, which is empty for a player who goes by their username."""
    if not needs_nickname(seat.player, state.other_nicknames(seat)):
        return ""
    if seat.player and not seat.player.is_private:
        nickname = nickname or seat.player.username  # `read_nickname` refuses this, and says why
    return read_nickname(nickname, (str(other) for other in state.seats if other != seat))


def leave(*, room: Room, visitor: Visitor) -> None:
    with room_transaction(room) as state:
        if (seat := state.seat_of(visitor)) and seat.is_in:
            vacate(seat, Presence.LEFT)


def disown_seat(*, room: Room, visitor: Visitor) -> None:
    """The guest who used this browser was someone else. Leave their seat, and give it a key that no browser holds."""
    with room_transaction(room):
        leave(room=room, visitor=Visitor(guest_key=visitor.guest_key))
        room.seats.owned_by(Visitor(guest_key=visitor.guest_key)).update(guest_key=new_guest_key())


def keep_seat(*, room: Room, visitor: Visitor) -> None:
    """The game in play comes too, or the seat would lead the player's other devices to a game that they cannot open."""
    with room_transaction(room) as state:
        if visitor.player and (seat := state.seat_of(visitor)):
            if seat.guest_key and (entry := state.entries.get(seat.pk)) and entry.in_play:
                claim_games(player=visitor.player, guest_key=seat.guest_key, only=[entry.game_public_id])
            give_seats(Seat.objects.filter(pk=seat.pk), visitor.player)


def give_seats(seats: QuerySet[Seat], player: User) -> None:
    """A guest's seats become the player's, except in a room where they have one."""
    for seat in seats.filter(player=None).exclude(room__seats__player=player):
        name = seat.name if needs_nickname(player, RoomState.read(seat.room_id).other_nicknames(seat)) else ""
        Seat.objects.filter(pk=seat.pk, player=None).update(player=player, guest_key=None, name=name)


def vacate(seat: Seat, presence: Presence) -> None:
    """Give up the seat's game and empty the seat. Call this inside `room_transaction`."""
    for game in GameSession.objects.filter(room_entry__seat=seat).in_play():
        give_up(game=game)
    worth_keeping = presence == Presence.REMOVED or seat.is_host or seat.sits_out or seat.entries.exists()
    if worth_keeping:
        Seat.objects.filter(pk=seat.pk).update(presence=presence, ready=False, secret="")
    else:
        seat.delete()  # this frees its nickname


def get_ready(*, room: Room, visitor: Visitor, secret: str = "", ready: bool = True) -> None:
    """During a round this does nothing, because the request is then a repeat or comes from an old tab."""
    with room_transaction(room) as state:
        seat = state.seat_of(visitor)
        if not (seat and seat.is_in):
            raise Refusal(gettext_noop("Join the room first."))
        if state.running:
            return
        if room.gate or format_of(room).host_starts:
            raise Refusal(gettext_noop("The host starts each round."))
        if seat.watching or state.sits_out(seat):
            raise Refusal(gettext_noop("You are watching this round, so nobody waits for you."))
        check_round_limit(state)
        seat.secret = format_of(room).read_secret(state.room, secret) if ready else ""
        seat.ready = ready
        seat.save(update_fields=["ready", "secret"])
