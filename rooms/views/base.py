"""What every view of one room does first."""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.visitors import SignedOut, Visitor
from challenges.listing import challenges_of, with_attempts
from common.paging import page_of
from common.refusal import Refusal
from common.responses import page, reason
from games.protocol import Json
from rooms.access import LockedOut, NoRoom, Visit, find_visit
from rooms.context import room_context
from rooms.formats import RACE
from rooms.listing import rooms_of
from rooms.models import KEPT, Room, Seat
from rooms.sockets import cached_visit


def in_room(view: Callable[[HttpRequest, Visit], HttpResponse]) -> Callable[..., HttpResponse]:
    """Give the view a `Visit` in place of the room's code, and show a refusal on the room's page."""

    @wraps(view)
    def answer(request: HttpRequest, code: str) -> HttpResponse:
        wants_parts = request.method == "GET" and "parts" in request.GET
        visit = (wants_parts and cached_visit(request, code)) or find_visit(request, code)
        try:
            return view(request, visit)
        except Refusal as refusal:
            return room_page(request, find_visit(request, code), reason(refusal))

    return by_code(answer)


def by_code(view: Callable[[HttpRequest, str], HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that finds its room itself: say so if the code leads nowhere."""

    @wraps(view)
    def found(request: HttpRequest, code: str) -> HttpResponse:
        try:
            return view(request, code)
        except NoRoom as refusal:
            response = index_page(request, code, reason(refusal))
            # Joining a locked room is refused like any other form, with status 400.
            if request.method != "POST" or not isinstance(refusal, LockedOut):
                response.status_code = 404
            return response

    return never_cache(found)


def require_host(visit: Visit) -> Seat:
    if not (visit.visitor.player or visit.seat) and any(host.player_id for host in visit.state.hosts):
        raise SignedOut  # a sign-in can end in the middle of a lesson
    if not (visit.seat and visit.hosts):
        raise PermissionDenied(_("Only the room's host can do that."))
    return visit.seat


def room_page(request: HttpRequest, visit: Visit, refusal: str = "") -> HttpResponse:
    context = room_context(request, visit) | {"refusal": refusal, "typed": request.POST}
    context["sent"] = dict(request.POST.lists())  # as a drill's form reads it
    # A refusal of what was typed stays on the page. Any other is about the room, and goes when the room changes.
    context["refusal_stays"] = ("nickname" in request.POST or request.POST.get("secret")) and not context["obstacle"]
    name = "screen" if "screen" in request.POST else "room"
    return page(request, f"{visit.format.page_folder}/{name}.html", context, refusal)


def back_to_room(request: HttpRequest, room: Room) -> HttpResponse:
    """Go back to the page that the button was on."""
    return redirect("rooms:screen" if "screen" in request.POST else "rooms:room", room.code)


def index_page(request: HttpRequest, typed: str = "", refusal: str = "") -> HttpResponse:
    """Play together."""
    visitor, game_types = Visitor.of(request), RACE.game_types()
    context: Json = {
        "default_game": game_types[0],
        "rival_game": next((game_type for game_type in game_types if game_type.rivals), None),
        "rooms": rooms_of(visitor),
        "typed": typed[:40],
        "refusal": refusal,
        "kept_days": KEPT.days,
    }
    if visitor.player:
        shown = page_of(request, challenges_of(visitor.player))
        context |= {"page": shown, "challenges": with_attempts(visitor.player, shown.rows)}
    return page(request, "rooms/index.html", context, refusal)
