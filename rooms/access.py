"""Finding a room, and the visitor's place in it."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.functional import cached_property

from accounts import quota
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from rooms import codes, gates, screens
from rooms.formats import format_of
from rooms.formats.base import Format
from rooms.models import KEPT, Room, RoundEntry, Seat
from rooms.services.advance import advance
from rooms.services.rounds import deal_in
from rooms.services.seats import why_cannot_join
from rooms.services.transactions import room_transaction
from rooms.state import RoomState


class NoRoom(Refusal):
    """The code leads nowhere, for this visitor."""


class LockedOut(NoRoom):
    """The room is there, but it is locked and the visitor is not in it."""


@dataclass(frozen=True)
class Visit:
    """A room as one visitor finds it."""

    state: RoomState
    visitor: Visitor
    admission: gates.Admission | None  # None in a room with no gate

    @property
    def room(self) -> Room:
        return self.state.room

    @property
    def format(self) -> Format:
        return format_of(self.room)

    @cached_property
    def old_seat(self) -> Seat | None:
        """The visitor's seat, even if they have left it or were removed."""
        return self.state.seat_of(self.visitor)

    @property
    def seat(self) -> Seat | None:
        return seat if (seat := self.old_seat) and seat.is_in else None

    @property
    def entry(self) -> RoundEntry | None:
        return self.state.entries.get(seat.pk) if (seat := self.old_seat) else None

    @property
    def hosts(self) -> bool:
        return self.seat in self.state.hosts

    @property
    def sees_all_results(self) -> bool:
        """A player who stands in for the host gets no private results."""
        return not self.format.private_results or bool(self.seat and self.seat.is_host)

    @property
    def obstacle(self) -> Refusal | None:
        """Why a visitor who is not in the room cannot join it now."""
        return None if self.seat else why_cannot_join(self.state, self.old_seat, self.admission)

    def check_lock(self, request: HttpRequest) -> None:
        """A locked room is seen only by those in it, by its screen, and by a host who may come back."""
        if self.room.locked and (obstacle := self.obstacle) and not screens.has_key(request, self.room):
            raise LockedOut(obstacle.message)


def find_room(request: HttpRequest, typed: str) -> tuple[Room, gates.Admission | None]:
    """Whoever has used up their wrong codes is told nothing more, except of their own rooms and their class's."""
    visitor = Visitor.of(request)
    wrong_codes = codes.WRONG_BY_PLAYERS if visitor.player else codes.WRONG_BY_GUESTS
    room = Room.objects.filter(code=codes.read_code(codes.without_link(typed))).first()
    admission = gates.admission_to(room, visitor.player) if room else None
    belongs = admission or (room and room.seats.owned_by(visitor).exists())
    if not belongs and wrong_codes.is_spent(request):
        raise NoRoom(gettext_noop("Too many wrong codes have come from here. Try again later."))
    if room is None or (room.gate and not admission):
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
    return room, admission


def visit_room(room: Room, visitor: Visitor, admission: gates.Admission | None) -> Visit:
    """Note that the visitor is here, advance the room, and deal them in if late. The room must have just been read."""
    visit = Visit(advance(room, visitor), visitor, admission)
    if (seat := visit.old_seat) and admission and (seat.name, seat.is_host) != (admission.name, admission.hosts):
        with room_transaction(room):
            room.seats.filter(pk=seat.pk).update(name=admission.name, is_host=admission.hosts, watching=admission.hosts)
        visit = Visit(RoomState.read(room.pk), visitor, admission)
    if visit.seat and visit.format.is_late(visit.state, visit.seat):
        try:
            quota.spend(visitor, quota.GAME_KB)
        except Refusal:  # they only watch: a poll for the whole room comes this way too, and must not fail
            return visit
        deal_in(room=room, seat=visit.seat)
        return Visit(RoomState.read(room.pk), visitor, admission)
    return visit


def find_visit(request: HttpRequest, code: str) -> Visit:
    """The one way to a room's pages. Raises `NoRoom` for a visitor who may not see it."""
    room, admission = find_room(request, code)
    visit = visit_room(room, Visitor.of(request), admission)
    visit.check_lock(request)
    return visit
