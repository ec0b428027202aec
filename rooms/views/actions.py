"""The buttons of a room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from common.responses import cleaned
from rooms.access import Visit, visit_room
from rooms.forms import ComputerForm, RoundForm, SeatForm
from rooms.services import hosts, seats
from rooms.services.advance import advance_by_id
from rooms.views.base import back_to_room, in_room, require_host


@require_POST
@submit_once
@in_room
def join(request: HttpRequest, visit: Visit) -> HttpResponse:
    visitor = ensure_guest(request)
    quota.spend(visitor, quota.ROW_KB)
    seats.join(room=visit.room, visitor=visitor, nickname=request.POST.get("nickname", ""))
    return _done(request, visit)


@require_POST
@in_room
def leave(request: HttpRequest, visit: Visit) -> HttpResponse:
    seats.leave(room=visit.room, visitor=visit.visitor)
    advance_by_id(visit.room.pk)  # the others may all be ready
    return redirect("rooms:index")


@require_POST
@in_room
def keep(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Someone has signed in where a guest has a seat, and says whether that guest was them."""
    if "not_me" not in request.POST:
        seats.keep_seat(room=visit.room, visitor=visit.visitor)
        return _done(request, visit)
    seats.disown_seat(room=visit.room, visitor=visit.visitor)
    back = _done(request, visit)
    return redirect("rooms:index") if visit.room.locked else back


@require_POST
@in_room
def ready(request: HttpRequest, visit: Visit) -> HttpResponse:
    secret, undo = request.POST.get("secret", ""), "undo" in request.POST
    if not undo:
        quota.spend(visit.visitor, quota.GAME_KB)
    seats.get_ready(room=visit.room, visitor=visit.visitor, secret=secret, ready=not undo)
    return _done(request, visit)


@require_POST
@in_room
def start(request: HttpRequest, visit: Visit) -> HttpResponse:
    host = require_host(visit)
    if _shows_latest_round(request, visit):
        each = quota.GAME_KB if visit.format.has_games else quota.ROW_KB
        quota.spend(visit.visitor, each * len(visit.state.starters))
        hosts.start_round(seen=visit.state, host=host)
    return _done(request, visit)


@require_POST
@in_room
def end(request: HttpRequest, visit: Visit) -> HttpResponse:
    host = require_host(visit)
    if _shows_latest_round(request, visit):
        hosts.end_now(seen=visit.state, host=host)
    return _done(request, visit)


@require_POST
@in_room
def computer(request: HttpRequest, visit: Visit) -> HttpResponse:
    require_host(visit)
    quota.spend(visit.visitor, quota.ROW_KB)
    hosts.seat_computer(room=visit.room, level=cleaned(ComputerForm(request.POST))["level"])
    return _done(request, visit)


@require_POST
@in_room
def lock(request: HttpRequest, visit: Visit) -> HttpResponse:
    require_host(visit)
    hosts.set_lock(room=visit.room, locked="undo" not in request.POST)
    return _done(request, visit)


@require_POST
@in_room
def remove(request: HttpRequest, visit: Visit) -> HttpResponse:
    host, seat_id = require_host(visit), cleaned(SeatForm(request.POST))["seat"]
    if "undo" in request.POST:
        hosts.let_back(room=visit.room, seat_id=seat_id)
    else:
        hosts.remove(room=visit.room, host=host, seat_id=seat_id)
    return _done(request, visit)


def _shows_latest_round(request: HttpRequest, visit: Visit) -> bool:
    return cleaned(RoundForm(request.POST))["round"] in (None, visit.state.number)


def _done(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Carry out what the change has made due, and go back to the page that the button was on."""
    visit.room.refresh_from_db()
    visit_room(visit.room, Visitor.of(request), visit.admission)
    return back_to_room(request, visit.room)
