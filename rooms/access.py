"""Finding a room, and the visitor's place in it."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.functional import cached_property

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from rooms import codes, gates, screens
from rooms.models import KEPT, Room, RoundEntry, Seat
from rooms.services.advance import advance, mark_seen
from rooms.services.rounds import deal_in
from rooms.services.seats import obstacle
from rooms.services.transactions import room_transaction
from rooms.state import RoomState


class NoRoom(Refusal):
    """The code leads nowhere, for this visitor."""


class LockedOut(NoRoom):
    """The room is there, but it is locked and the visitor is not in it."""


@dataclass(frozen=True)
class Visit:
    state: RoomState
    visitor: Visitor

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def old_seat(self) -> Seat | None:
        """Theirs, even if they have left it or were removed."""
        return self.state.seat_of(self.visitor)

    @property
    def seat(self) -> Seat | None:
        return seat if (seat := self.old_seat) and seat.is_in else None

    @property
    def entry(self) -> RoundEntry | None:
        return self.state.entries.get(seat.pk) if (seat := self.old_seat) else None

    @cached_property
    def admission(self) -> gates.Admission | None:
        return gates.admission_to(self.room, self.visitor.player)

    @property
    def hosts(self) -> bool:
        return self.seat in self.state.hosts

    @property
    def obstacle(self) -> Refusal | None:
        """Why a visitor who is not in the room cannot join it now."""
        return None if self.seat else obstacle(self.state, self.old_seat, self.admission)

    def is_locked_out(self, request: HttpRequest) -> bool:
        """A locked room is seen only by those in it, by its screen, and by a host who may come back."""
        return self.room.locked and self.obstacle is not None and not screens.has_key(request, self.room)


def find_room(request: HttpRequest, typed: str) -> Room:
    """Whoever has used up their wrong codes is told nothing more, except of their own rooms and their class's."""
    visitor = Visitor.of(request)
    wrong_codes = codes.WRONG_BY_PLAYERS if visitor.player else codes.WRONG_BY_GUESTS
    room = Room.objects.filter(code=codes.read_code(codes.without_link(typed))).first()
    belongs = room and (room.seats.owned_by(visitor).exists() or gates.admission_to(room, visitor.player))
    if not belongs and wrong_codes.is_spent(request):
        raise NoRoom(gettext_noop("Too many wrong codes have come from here. Try again later."))
    if room is None or not gates.admits(room, visitor.player):
        wrong_codes.spend(request)
        raise NoRoom(
            gettext_noop(
                "No room has that code. Check its 6 letters and digits with the host. "
                "A room is cleared %(days)d days after it was last used."
            ),
            days=KEPT.days,
        )
    if room.closed:
        raise NoRoom(gettext_noop("A moderator has closed this room. You can open a new one."))
    if room.locked and (visit := Visit(RoomState.of(room), visitor)).is_locked_out(request) and visit.obstacle:
        raise LockedOut(visit.obstacle.message)
    return room


def visit_room(room: Room, visitor: Visitor) -> Visit:
    """Look at a room that has just been read. That shows that the visitor is here, and lets them into a race."""
    seats = list(room.seats.owned_by(visitor))
    mark_seen(seats)
    admission = gates.admission_to(room, visitor.player)
    if admission and any((seat.name, seat.is_host) != (admission.name, admission.hosts) for seat in seats):
        with room_transaction(room):
            room.seats.owned_by(visitor).update(name=admission.name, is_host=admission.hosts, watching=admission.hosts)
    visit = Visit(advance(room), visitor)
    if visit.seat and visit.state.is_late(visit.seat):
        deal_in(room=room, seat=visit.seat)
        return Visit(RoomState.read(room.pk), visitor)
    return visit
