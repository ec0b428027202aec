"""What a room's templates are given."""

from functools import cache

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from common.addresses import shared_url
from common.responses import reason
from games.models import GameSession
from games.modes import mode_of
from games.protocol import Json
from rooms import gates, live, results, screens
from rooms.access import Visit, visit_room
from rooms.formats import format_of
from rooms.models import COMPUTER_NAMES, KEPT, Outcome, Room
from rooms.nicknames import needs_nickname
from rooms.rivals.records import outcome, records
from rooms.services.hosts import why_no_computer
from rooms.state import RoomState, RoomStatus
from rooms.tiles import tiles

RIVAL_HEADLINES = {
    Outcome.WIN: _("You beat the computer!"),
    Outcome.DRAW: _("It's a draw."),
    Outcome.LOSS: _("The computer wins."),
}


def panel_context(visit: Visit) -> Json:
    """The context of the panel beside a game."""
    state, seat = visit.state, visit.seat
    places = results.round_places(state)
    context = {
        "visit": visit,
        "state": state,
        "room": state.room,
        "format": visit.format,
        "seat": seat,
        "entry": visit.entry,
        "stage": live.stage(visit),
        "clocks": live.clocks(visit),
        "own_key": seat and str(seat.pk),
        "tiles": cache(lambda: tiles(state).items()),
        "places": places,
        "headline": results.headline(state.room, places) if state.status == RoomStatus.FINISHED else "",
        "sits_out": seat and state.sits_out(seat),
        **visit.format.page_context(state, seat),
    }
    return context | (_rival_result(visit) if state.room.rival and state.status == RoomStatus.FINISHED else {})


def _rival_result(visit: Visit) -> Json:
    """The room has one person and one computer, so its headline can speak to that person."""
    seat, entry = next((seat, entry) for seat, entry in visit.state.contestants if seat.computer)
    record = records(visit.visitor, visit.room.game_type)[seat.computer]
    headline = RIVAL_HEADLINES[outcome(visit.entry, entry)] if visit.entry else ""
    return {"headline": headline, "rival_result": {"seat": seat, "entry": entry, "record": record}}


def room_context(request: HttpRequest, visit: Visit) -> Json:
    """The context of the room's own page and of its screen. What few pages show is a function, which they call."""
    state, context = visit.state, panel_context(visit)
    ended = state.round if state.status == RoomStatus.FINISHED else None
    obstacle, gets_ready = visit.obstacle, not (state.running or visit.format.host_starts)
    if "parts" in request.GET:  # the script needs no page around them, and gets its tiles from the socket
        context |= {"layout": "rooms/parts/bare.html", "tiles": []}
    return context | {
        "link": shared_url(request, state.room.get_absolute_url()),
        "screen_link": lambda: shared_url(request, screens.link_to(state.room)).url,
        "site": shared_url(request, reverse("home")).url.partition("://")[2].rstrip("/"),
        "asks_nickname": lambda: needs_nickname(visit.visitor.player, state.other_nicknames(visit.old_seat)),
        "obstacle": reason(obstacle) if obstacle else "",
        "standings": results.standings(state) if (state.number > 1 or ended) and not state.room.rival else [],
        "podium": [] if visit.format.head_to_head else results.podium(context["places"]),
        "answer": ended and visit.format.answer(ended),
        "removable": lambda: [seat for seat in state.seats if seat.is_in and not seat.is_host and seat != visit.seat],
        "removed": [seat for seat in state.former_players if not seat.is_gone],
        "lacks_opponent": visit.format.head_to_head and len(state.players) < visit.format.fewest_players,
        "waits_alone": visit.hosts and gets_ready and state.starters == [visit.seat],
        "computers": [] if why_no_computer(state) else _unseated_computers(state),
        "kept_days": KEPT.days,
    }


def _unseated_computers(state: RoomState) -> list[tuple[str, StrOrPromise]]:
    seated = {seat.computer for seat in state.computers}
    return [(key, name) for key, name in COMPUTER_NAMES.items() if key not in seated]


def game_page_context(game: GameSession, visitor: Visitor) -> Json | None:
    """The panel's context on a game's own pages. None unless the visitor is in the room, at this game's round."""
    room = Room.objects.filter(rounds__entries__game=game, closed=False).first()
    if not (room and room.seats.owned_by(visitor).exists()):
        return None
    if not (admission := gates.admission_to(room, visitor.player)) and room.gate:
        return None
    room_format = format_of(room)
    if not (game.over or room_format.shows_moves) and mode_of(game).secrecy.is_covered(game):
        # A hundred pages load during the countdown, so each leaves the rest of the room for its script to fetch.
        own_key = str(game.room_entry.seat_id)
        return {"room": room, "format": room_format, "state": {"status": RoomStatus.COUNTDOWN}, "own_key": own_key}
    visit = visit_room(room, visitor, admission)
    contestant = visit.state.contestant_of(game)
    return panel_context(visit) | {"played_by": contestant[0]} if visit.seat and contestant else None
