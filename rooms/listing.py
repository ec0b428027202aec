"""The rooms that a visitor can go back to."""

from datetime import timedelta

from django.utils import timezone

from accounts.visitors import Visitor
from rooms import gates
from rooms.models import KEPT, Presence, Room, Seat


def rooms_of(visitor: Visitor, used_within: timedelta = KEPT, most: int = 30) -> list[Room]:
    """The most recently used room comes first."""
    seats = Seat.objects.owned_by(visitor).filter(presence=Presence.IN)
    rooms = Room.objects.filter(pk__in=seats.values("room"), closed=False, active_at__gt=timezone.now() - used_within)
    return [room for room in rooms.order_by("-active_at")[:most] if gates.admits(room, visitor.player)]
