"""Changes to one room take turns. Locks are taken in one order: the room, its players by id, then their games."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.http import Http404
from django.utils import timezone

from accounts.models import User
from rooms.models import Room, Seat
from rooms.state import RoomState


@contextmanager
def room_transaction(room: Room) -> Iterator[RoomState]:
    """Lock the room's row and read the room afresh. Open pages learn of the change once it commits."""
    with transaction.atomic():
        if not Room.objects.filter(pk=room.pk).update(version=F("version") + 1, active_at=timezone.now()):
            raise Http404
        yield RoomState.read(room.pk)


def lock_players(seats: Iterable[Seat]) -> list[Seat]:
    """Lock the seats' accounts. Returns the seats, without any whose account has just been deleted."""
    seats = list(seats)
    players = User.objects.filter(pk__in=[seat.player_id for seat in seats if seat.player_id]).order_by("pk")
    locked = set(players.select_for_update(no_key=True).values_list("pk", flat=True))
    return [seat for seat in seats if seat.player_id is None or seat.player_id in locked]
