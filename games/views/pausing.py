"""Pause and Resume."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor
from games.access import find_own_game
from games.services import pausing


@require_POST
def pause(request: HttpRequest, public_id: str) -> HttpResponse:
    game = find_own_game(Visitor.of(request), public_id).game
    pausing.pause(game=game)
    return redirect(game)


@require_POST
def resume(request: HttpRequest, public_id: str) -> HttpResponse:
    game = find_own_game(Visitor.of(request), public_id).game
    pausing.resume(game=game)
    return redirect(game)
