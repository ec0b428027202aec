"""What a room's templates are given."""

from django.http import HttpRequest
from django.urls import reverse

from common.addresses import shared_url
from common.responses import reason
from games.models import GameSession
from games.protocol import Json
from rooms import live, results, screens
from rooms.access import Visit
from rooms.models import KEPT, STALL
from rooms.nicknames import needs_nickname
from rooms.sheets import sheet_of
from rooms.state import FINISHED
from rooms.tiles import tiles


def panel_context(visit: Visit) -> Json:
    """Enough for the panel beside a game."""
    state, seat = visit.state, visit.seat
    places = results.round_places(state)
    return {
        "visit": visit,
        "state": state,
        "room": state.room,
        "seat": seat,
        "entry": visit.entry,
        "stage": live.stage(visit),
        "clocks": live.clocks(visit),
        "own_key": seat and str(seat.pk),
        "tiles": lambda: tiles(state).items(),
        "sheets": _sheets(visit) if state.room.is_duel else [],
        "places": places,
        "headline": results.headline(state, places) if state.status == FINISHED else "",
        "sits_out": seat and state.sits_out(seat),
        "stall_minutes": STALL.seconds // 60,
    }


def room_context(request: HttpRequest, visit: Visit) -> Json:
    state = visit.state
    ended_race = state.round if state.status == FINISHED and not state.room.is_duel else None
    obstacle = visit.obstacle
    nicknames = state.nicknames_beside(visit.old_seat)
    return panel_context(visit) | {
        "link": shared_url(request, state.room.get_absolute_url()),
        "screen_link": lambda: shared_url(request, screens.link_to(state.room)).url,
        "site": shared_url(request, reverse("home")).url.partition("://")[2].rstrip("/"),
        "asks_nickname": not state.room.gate and needs_nickname(visit.visitor.player, nicknames),
        "obstacle": reason(obstacle) if obstacle else "",
        "standings": results.standings(state) if state.number > 1 or state.status == FINISHED else [],
        "podium": ended_race and results.podium(state),
        "answer": ended_race and not ended_race.puzzle_each and ended_race.game_type.answer(ended_race.spec),
        "removable": [seat for seat in state.seats if seat.is_in and not seat.is_host and seat != visit.seat],
        "removed": [seat for seat in state.seats if seat.is_removed],
        "lacks_rival": state.room.is_duel and len(state.players) < 2,
        "fits_codebreaker": state.room.is_duel and sum(not seat.computer for seat in state.players) < 2,
        "kept_days": KEPT.days,
    }


def _sheets(visit: Visit) -> list[Json]:
    state = visit.state
    games = GameSession.objects.filter(room_entry__in=state.entries.values()).with_state().select_related("player")
    sheets = {game.pk: sheet_of(game) for game in games}
    return [
        {
            "seat": seat,
            "entry": entry,
            "clues": sheet.clues,
            "secret": sheet.secret if state.status == FINISHED else None,
            "to_guess": state.running and state.may_guess(entry),
        }
        for seat in state.seats
        if (entry := state.entries.get(seat.pk)) and entry.game_id and (sheet := sheets.get(entry.game_id))
    ]
