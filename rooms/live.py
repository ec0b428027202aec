"""What a room's open pages are told, by socket or when they ask."""

from datetime import datetime, timedelta
from zlib import crc32

from django.utils import timezone

from games.protocol import Json
from rooms.access import Visit


def news(visit: Visit) -> Json:
    """All but the tiles and the clocks."""
    entry = visit.entry
    return {
        "stage": stage(visit),
        "status": visit.state.status,
        "round": visit.state.number,
        "game": entry.game_url if entry and entry.in_play else None,
    }


def clocks(visit: Visit) -> Json:
    """In milliseconds from now, because a device's own clock may say anything."""
    running = visit.state.running
    return {"starts_in": _until(running.starts_at if running else None), "ends_in": _until(visit.state.deadline)}


def stage(visit: Visit) -> int:
    """Changes when the page must fetch its parts again. Not at the start of a race, when all would ask at once."""
    state, room, seat, entry = visit.state, visit.room, visit.old_seat, visit.entry
    facts: list[object] = [state.number, bool(state.running), room.locked, room.chosen, room.minutes]
    facts += [state.summary, [host.pk for host in state.hosts], entry and entry.status]
    facts += [seat and (seat.pk, seat.presence, seat.ready, seat.watching, seat.sits_out)]
    if not state.running:
        facts += [(each.rank, each.points, each.voided) for each in state.entries.values()]
    if room.is_duel or visit.hosts or not visit.seat:
        facts += [room.version, len(state.players)]
    if room.is_duel:
        facts += [(each.turn, each.status) for each in state.entries.values()]
    return crc32(repr(facts).encode())


def changed_tiles(before: dict[str, Json], after: dict[str, Json]) -> dict[str, Json | None]:
    """The fields that differ, and None for a tile that has gone."""
    changes: dict[str, Json | None] = dict.fromkeys(before.keys() - after.keys())
    for key, tile in after.items():
        if tile != (old := before.get(key, {})):
            changes[key] = {field: value for field, value in tile.items() if old.get(field) != value}
    return changes


def _until(moment: datetime | None) -> int | None:
    return None if moment is None else -((timezone.now() - moment) // timedelta(milliseconds=1))
