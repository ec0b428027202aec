"""The site's leaderboards, narrowed to one class and showing the names on its roster."""

from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from classes.access import find_member
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from leaderboard import views as leaderboards


def index(request: HttpRequest, public_id: str) -> HttpResponse:
    game_type = next(iter(GAME_TYPES.values()))
    return level(request, public_id, game_type, game_type.default_level.name)


@require_safe
@login_required
def level(request: HttpRequest, public_id: str, game_type: AnyGameType, name: str) -> HttpResponse:
    member = find_member(request, public_id)
    names = dict(member.school_class.pupils.values_list("player", "name"))
    among = Q(player__in=names)
    if name == "drills":
        template, context = "leaderboard/drills.html", leaderboards.drills_context(request, game_type, among)
    else:
        template, context = "leaderboard/board.html", leaderboards.level_context(request, game_type, name, among)
    context |= {
        "board_template": template,
        "boards_url": reverse("classes:boards", args=[public_id]),
        "school_class": member.school_class,
        "member": member,
        "names": names,
    }
    return render(request, "classes/board.html", context)
