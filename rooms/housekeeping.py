"""Rooms that nobody looks at any more."""

from django.db.models import Q, QuerySet
from django.utils import timezone

from rooms.models import KEPT, NAMED_KEPT, Room
from rooms.services.advance import advance


def end_forgotten_rounds() -> None:
    for room in list(Room.objects.filter(rounds__ended_at=None, rounds__limit_at__lt=timezone.now())):
        advance(room)


def old_rooms() -> QuerySet[Room]:
    """A room with a gate is left to the app that opened it."""
    now = timezone.now()
    return Room.objects.filter(Q(name="") | Q(active_at__lt=now - NAMED_KEPT), gate="", active_at__lt=now - KEPT)
