"""The buttons beside a game in play: Give up, Hint, Pause and Resume."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor
from common.refusal import Refusal
from common.responses import reason
from games.access import find_own_game
from games.services import finishing, pausing
from games.services.hints import take_hint
from games.views.drafts import keep_fields
from games.views.play import game_page


@require_POST
def give_up(request: HttpRequest, public_id: str) -> HttpResponse:
    game = find_own_game(Visitor.of(request), public_id).game
    finishing.give_up(game=game)
    return redirect(game)


@require_POST
def hint(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    keep_fields(request, access.game, request.POST, access.game.game_type.draft_fields)
    try:
        take_hint(game=access.game)
    except Refusal as refusal:
        return game_page(request, access, request.POST, reason(refusal))
    return redirect(access.game)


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
