"""A tile shows one player's name and progress, and nothing of their puzzle."""

from django.utils.translation import gettext as _

from games.protocol import Json
from rooms.formats import format_of
from rooms.models import EntryStatus, Round, RoundEntry, Seat
from rooms.state import RoomState


def tiles(state: RoomState) -> dict[str, Json]:
    """The tiles by seat id, in the order of joining."""
    seats = (seat for seat in state.seats if seat.plays or (state.running and state.is_in_round(seat)))
    return {str(seat.pk): _tile(state, seat) for seat in seats}


def _tile(state: RoomState, seat: Seat) -> Json:
    tile = {"name": seat.public_name, "tag": _("guest") if seat.is_guest else "", "percent": 0}
    if state.running and (entry := state.entries.get(seat.pk)) and not format_of(state.room).private_results:
        return tile | {"status": entry.status, "note": _note(state.running, entry), "percent": entry.percent}
    if state.is_away(seat):
        return tile | {"status": "away", "note": _("Away")}
    if state.sits_out(seat):
        return tile | {"status": "waiting", "note": _("Watching")}
    if seat.ready or seat.computer:
        return tile | {"status": "ready", "note": _("Ready")}
    return tile | {"status": "waiting", "note": _("Here")}


def _note(running: Round, entry: RoundEntry) -> str:
    """Where the fewest moves win, a computer's tile counts its moves, so that the players know what to beat."""
    if entry.plan and (words := running.game_type.move_count) and entry.status != EntryStatus.LOST:
        return (words.solved if entry.won else words.amount) % {"count": entry.turn}
    return "" if entry.status == EntryStatus.PLAYING else entry.label
