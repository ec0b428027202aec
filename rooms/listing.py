"""The rooms that a visitor can go back to."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.visitors import Visitor
from rooms import gates
from rooms.models import KEPT, Presence, Room, Seat


def rooms_of(visitor: Visitor, used_within: timedelta | None = None, most: int = 30) -> list[Room]:
    """The most recently used room comes first. Without `used_within`, a named room is listed however old it is."""
    recent = Q(room__active_at__gt=timezone.now() - (used_within or KEPT))
    seats = Seat.objects.owned_by(visitor).filter(
        recent if used_within else recent | ~Q(room__name=""),
        presence=Presence.IN,
        room__rival="",  # "Race the computer" finds those again
        room__closed=False,
    )
    # Most visitors have no room, and the home page is quicker for not building the second query then.
    if not (ids := list(seats.values_list("room", flat=True))):
        return []
    rooms = Room.objects.filter(pk__in=ids).order_by("-active_at")[:most]
    return [room for room in rooms if not room.gate or gates.admission_to(room, visitor.player)]
