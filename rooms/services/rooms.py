"""Opening a room, and deleting one."""

from contextlib import suppress

from django.db import transaction
from django.http import Http404

from accounts.owners import owner_fields
from accounts.visitors import Visitor
from games.services.starting import check_start_limit
from rooms import codes
from rooms.formats import RACE
from rooms.formats.base import Format
from rooms.models import Room, RoundSettings
from rooms.nicknames import needs_nickname, read_nickname
from rooms.services.rounds import end_round
from rooms.services.transactions import lock_players, room_transaction


def open_room(
    *,
    visitor: Visitor,
    settings: RoundSettings,
    room_format: Format = RACE,
    name: str = "",
    watch_only: bool = False,
    gate: str = "",
) -> Room:
    """`name` is a guest's nickname, or what a `gate` calls the player."""
    room_format.check_settings(settings)
    if not gate:
        name = read_nickname(name, others=()) if needs_nickname(visitor.player) else ""
    room = Room(format=room_format.key, gate=gate)
    with transaction.atomic():
        check_start_limit(visitor)
        save_room(room, settings, host=visitor, name=name, watching=watch_only)
    return room


def save_room(room: Room, settings: RoundSettings, *, host: Visitor, name: str = "", watching: bool = False) -> None:
    """Store a new room under a free code, with its host in it."""
    room.choose(settings)
    while Room.objects.filter(code=room.code).exists():
        room.code = codes.new_code()
    room.save()
    sits_out = 1 if room.chosen else None
    room.seats.create(**owner_fields(host), name=name, is_host=True, watching=watching, sits_out=sits_out)


def delete_room(*, room: Room) -> None:
    """The room's games stay in their players' histories."""
    with suppress(Http404), room_transaction(room) as state:  # someone else may have deleted it first
        lock_players(state.seats)  # deleting an account changes the same seats and entries, in another order
        end_round(room=room, number=state.number, only_if_due=False)
        room.delete()
