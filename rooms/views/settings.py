"""The pages that set a room up: opening it, choosing what it plays next, and naming it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from common.responses import first_error, form_page, page, posted, refusal_in
from games.protocol import AnyGameType, Json
from games.puzzles import PuzzleForm
from games.registry import GAME_TYPES
from rooms.access import Visit
from rooms.formats import FORMATS, RACE
from rooms.forms import NameForm, RoomForm
from rooms.models import KEPT
from rooms.nicknames import needs_nickname
from rooms.services import hosts
from rooms.services.rooms import open_room
from rooms.views.base import in_room, require_host


@never_cache
@submit_once
def new(request: HttpRequest) -> HttpResponse:
    asked = posted(request) or request.GET
    room_format = FORMATS.get(asked.get("format", ""), RACE)
    game_type = _game_type(request, room_format.game_types()[0])
    form = game_type.form(posted(request), request.FILES or None)
    usual = {"minutes": room_format.default_minutes, "watch_only": room_format.host_starts}
    room_form = RoomForm(game_type.key, posted(request), initial=usual)
    form.refuse_unused_answer()
    if form.is_valid() and room_form.is_valid():
        with refusal_in(form):
            visitor = ensure_guest(request)
            quota.spend(visitor, quota.GAME_KB)
            room = open_room(
                visitor=visitor,
                settings=room_form.settings(room_format, game_type, form.puzzle),
                room_format=room_format,
                name=room_form.cleaned_data["nickname"],
                watch_only=bool(room_form.cleaned_data["watch_only"]),
            )
            return redirect(room)
    context: Json = {"format": room_format, "game_type": game_type, "level": game_type.default_level.name}
    context["asks_nickname"] = needs_nickname(Visitor.of(request).player)
    return _page(request, "rooms/new.html", form, room_form, context)


@in_room
def change(request: HttpRequest, visit: Visit) -> HttpResponse:
    room, host = visit.room, require_host(visit)
    game_type = _game_type(request, room.game_type)
    same_game = game_type.key == room.game_key
    initial = game_type.form_fields(room.spec) if same_game else {}
    form = game_type.form(posted(request), request.FILES or None, initial=initial)
    current = {"minutes": room.minutes, "pattern": room.pattern, "difficulty": room.difficulty}
    room_form = RoomForm(game_type.key, posted(request), initial=current | {"watch_only": host.watching})
    form.refuse_unused_answer()
    if form.is_valid() and room_form.is_valid():
        with refusal_in(form):
            settings = room_form.settings(visit.format, game_type, form.puzzle)
            watch_only = bool(room.gate) or room_form.cleaned_data["watch_only"]
            hosts.change_settings(room=room, host=host, settings=settings, watch_only=watch_only)
            return redirect(room)
    level = room.level_info if same_game else game_type.default_level
    context = {"room": room, "format": visit.format, "game_type": game_type, "level": level.name}
    return _page(request, "rooms/settings.html", form, room_form, context)


@in_room
def name(request: HttpRequest, visit: Visit) -> HttpResponse:
    room = visit.room
    if not require_host(visit).may_name_room:
        raise PermissionDenied(_("Only a host who opened the room, and is signed in, can name it."))
    form = NameForm(posted(request), initial={"name": room.name})
    if form.is_valid():
        hosts.set_name(room=room, name=form.cleaned_data["name"])
        return redirect(room)
    return form_page(request, "rooms/name.html", form, room=room, kept_days=KEPT.days)


def _game_type(request: HttpRequest, default: AnyGameType) -> AnyGameType:
    """An unknown game gives the default here, and `RoomForm` then refuses it."""
    return GAME_TYPES.get((posted(request) or request.GET).get("game", ""), default)


def _page(request: HttpRequest, template: str, form: PuzzleForm, room_form: RoomForm, context: Json) -> HttpResponse:
    context = context | {"form": form, "room_form": room_form, "formats": FORMATS.values()}
    return page(request, template, context, first_error(room_form, form))
