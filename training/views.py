"""The Learn page and its data, and the buttons that play a finished game again."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.double_submit import submit_once
from accounts.visitors import Visitor, next_url, signed_in
from common.responses import cleaned, json_response
from games.access import GameAccess, find_game
from games.views.moves import TurnForm
from games.views.start import starting_visitor
from training import claiming
from training.ghosts.services import start_race
from training.insights.services import study_for_path, study_game, unstudied
from training.overview import learn_page
from training.path import exports
from training.retries.services import start_retry

GAMES_PER_REQUEST = 20


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    game_key = request.GET.get("lessons", "")
    return learn_page(request, unfold="path" if game_key else "", game_key=game_key)


@require_safe
@never_cache
def path_export(request: HttpRequest) -> HttpResponse:
    visitor = Visitor.of(request)
    study_for_path(visitor)
    return json_response(exports.paths_of(visitor))


@require_POST
@login_required
def keep(request: HttpRequest) -> HttpResponse:
    claiming.claim(request)
    return redirect(next_url(request) or "lessons:index")


@require_POST
@login_required
def study(request: HttpRequest) -> HttpResponse:
    """Study games now, for a player who will not wait and for a server that runs no background thread."""
    player = signed_in(request)
    for game in unstudied(Visitor(player))[:GAMES_PER_REQUEST]:
        study_game(game.pk)
    return redirect(f"{player.get_absolute_url()}?show=insights")


@require_POST
@submit_once
def retry(request: HttpRequest, public_id: str) -> HttpResponse:
    original, turn = _original(request, public_id), cleaned(TurnForm(request.POST))["turn"]
    return redirect(start_retry(visitor=starting_visitor(request), original=original.game, turn=turn))


@require_POST
@submit_once
def race(request: HttpRequest, public_id: str) -> HttpResponse:
    ghost = _original(request, public_id)
    return redirect(start_race(visitor=starting_visitor(request), ghost=ghost))


def _original(request: HttpRequest, public_id: str) -> GameAccess:
    access = find_game(Visitor.of(request), public_id)
    access.require_answer()
    return access
