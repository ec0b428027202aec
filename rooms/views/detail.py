"""Finding a room, and the ways to look at one."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from common.responses import json_response, reason
from common.spreadsheets import csv_response
from games.protocol import Json
from rooms import codes, downloads, gates, live, screens
from rooms.access import NoRoom, Visit, find_visit
from rooms.context import panel_context, room_context
from rooms.models import Room, Seat
from rooms.state import RoomStatus
from rooms.tiles import tiles
from rooms.views.base import in_room, index_page, require_host, room_page

STATE_FORMAT = 1
PRIVATE_RESULT = {"status": "private", "progress": 0, "rank": None, "points": None}


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if not typed.strip():
        return index_page(request)
    if codes.looks_like_card(typed):  # a new pupil may type their card's code here, in the first field that they see
        return redirect(reverse("classes:card", query={"code": typed}))
    try:
        return redirect(find_visit(request, typed).room)
    except NoRoom as refusal:
        return index_page(request, typed, reason(refusal))


@require_safe
@never_cache
def of_game(request: HttpRequest, public_id: str) -> HttpResponse:
    """Lead from a game to its room, for a visitor who has had a seat there, or whose class it is."""
    visitor, room = Visitor.of(request), Room.objects.filter(rounds__entries__game__public_id=public_id).first()
    if room and (room.seats.owned_by(visitor).exists() or gates.admission_to(room, visitor.player)):
        return redirect(room)
    response = index_page(request, refusal=_("That room has been cleared, or you were not in it."))
    response.status_code = 404
    return response


@require_safe
@in_room
def room(request: HttpRequest, visit: Visit) -> HttpResponse:
    """With JavaScript off, Refresh does what the script would: it goes on to a game that has begun."""
    if "refresh" in request.GET and (game_url := live.news(visit)["game"]):
        return redirect(game_url)
    return room_page(request, visit)


@require_safe
@in_room
def screen(request: HttpRequest, visit: Visit) -> HttpResponse:
    if "key" in request.GET:
        response = redirect("rooms:screen", visit.room.code)
        if screens.has_key(request, visit.room) and not visit.seat:
            screens.remember_key(response, visit.room)
        return response
    return render(request, f"{visit.format.page_folder}/screen.html", room_context(request, visit))


@require_safe
@in_room
def panel(request: HttpRequest, visit: Visit) -> HttpResponse:
    return render(request, "rooms/parts/panel_stage.html", panel_context(visit))


@require_safe
@in_room
def live_json(request: HttpRequest, visit: Visit) -> HttpResponse:
    return json_response(live.news(visit) | live.clocks(visit) | {"tiles": tiles(visit.state), "whole": True})


@require_safe
@in_room
def state_json(request: HttpRequest, visit: Visit) -> HttpResponse:
    state = visit.state
    # Someone who has left stays listed only if they have points, which would tell of private results.
    players = [_player(visit, seat) for seat in (state.listed if visit.sees_all_results else state.players)]
    return json_response(
        {
            "format": STATE_FORMAT,
            "code": state.room.code,
            "status": state.status,
            "round": state.number,
            "my_game": visit.entry.game_url if visit.entry and state.status != RoomStatus.COUNTDOWN else None,
            "host": next(map(str, state.hosts), None),
            "players": players,
            **live.clocks(visit),
        }
    )


def _player(visit: Visit, seat: Seat) -> Json:
    state, entry = visit.state, visit.state.entries.get(seat.pk)
    player = {
        "name": seat.public_name,
        "status": entry.status if entry else "ready" if seat.ready else "waiting",
        "progress": entry.percent / 100 if entry else 0,
        "rank": entry and entry.rank,
        "points": state.points[seat.pk],
        "ready": seat.ready or bool(seat.computer),
        **({"computer": seat.computer} if seat.computer else {}),
    }
    return player if seat == visit.old_seat or visit.sees_all_results else player | PRIVATE_RESULT


@require_safe
@in_room
def results_csv(request: HttpRequest, visit: Visit) -> HttpResponse:
    require_host(visit)
    if not visit.sees_all_results:
        raise PermissionDenied(_("Only the room's host can do that."))
    return csv_response(f"results-{visit.room.code}.csv", downloads.header(), downloads.rows(visit.room))
