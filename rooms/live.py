"""What a room's open pages are told, by socket or when they ask."""

from datetime import datetime, timedelta
from zlib import crc32

from django.utils import timezone

from games.protocol import Json
from rooms.access import Visit


def news(visit: Visit) -> Json:
    """Everything that a page is told, except the tiles and the clocks."""
    entry = visit.entry
    return {
        "stage": stage(visit),
        "status": visit.state.status,
        "round": visit.state.number,
        "game": entry.game_url if entry and entry.in_play else None,
    }


def clocks(visit: Visit) -> Json:
    """Times are given in milliseconds from now, because a device's own clock may say anything."""
    running, deadline = visit.state.running, visit.format.deadline(visit.state)
    return {"starts_in": _until(running.starts_at if running else None), "ends_in": _until(deadline)}


def stage(visit: Visit) -> int:
    """A checksum of what the visitor's page shows. When it changes, the page fetches its parts again.

    It leaves out what other players do and the end of the countdown, or a hundred pages would ask at once.
    """
    state, room, seat = visit.state, visit.room, visit.old_seat
    facts: list[object] = [state.number, bool(state.running), room.name, room.locked, room.chosen, room.minutes]
    facts += [visit.admission and visit.admission.over]
    facts += [state.summary, [host.pk for host in state.hosts]]
    facts += [seat and (seat.pk, seat.presence, seat.ready, seat.watching, seat.sits_out)]
    facts += [[each.pk for each in state.former_players]]
    facts += visit.format.round_facts(state, seat)
    if visit.format.shows_moves or visit.hosts or not visit.seat:
        facts += [room.version, len(state.players)]
    if visit.format.shows_moves:
        facts += [(each.turn, each.status) for each in state.entries.values()]
    return crc32(repr(facts).encode())


def changed_tiles(before: dict[str, Json], after: dict[str, Json]) -> dict[str, Json | None]:
    """For each tile that has changed, the fields that differ, or None if the tile has gone."""
    changes: dict[str, Json | None] = dict.fromkeys(before.keys() - after.keys())
    for key, tile in after.items():
        if tile != (old := before.get(key, {})):
            changes[key] = {field: value for field, value in tile.items() if old.get(field) != value}
    return changes


def _until(moment: datetime | None) -> int | None:
    return None if moment is None else -((timezone.now() - moment) // timedelta(milliseconds=1))
