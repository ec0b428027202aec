"""Looking back at a game."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from common.responses import json_response
from games.access import find_game, find_own_game
from games.modes import mode_of


@require_safe
@never_cache
def export(request: HttpRequest, public_id: str) -> HttpResponse:
    return json_response(find_game(Visitor.of(request), public_id).export())


@require_safe
@never_cache
def hint_export(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    if not access.game.shows_hint:
        raise Http404
    return json_response(access.visible.hint_export())


@require_safe
@never_cache
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    game, visible = access.game, access.revealed
    context = {"access": access, "game": game, "game_type": game.game_type, "visible": visible}
    context |= visible.review_page(request.GET) | mode_of(game).page_context(game, access.visitor)
    return render(request, f"games/{game.game_key}/review.html", context)


@require_safe
@never_cache
def review_export(request: HttpRequest, public_id: str) -> HttpResponse:
    return json_response({"moves": find_game(Visitor.of(request), public_id).revealed.review_export()})
