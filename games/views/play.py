"""A game's page, and all that its owner can do on it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import Visitor
from common.refusal import Refusal
from common.responses import cleaned, json_response, page, reason, wants_json
from games.access import GameAccess, find_game, find_own_game
from games.models import SOLO
from games.modes import mode_of
from games.protocol import Json, MoveResult, Query
from games.services import playing
from games.services.starting import levels_at_stake


class TurnForm(forms.Form):
    turn = forms.IntegerField(label=_("Turn"))


@require_safe
@never_cache
def show(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    if not access.shows_moves:
        return render(request, "games/hidden.html", {"access": access, "game": access.game})
    return _page(request, access, request.GET)


@require_POST
def move(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    visitor, game = access.visitor, access.game
    try:
        turn = cleaned(TurnForm(request.POST))["turn"]
        # A stale form is not read, and so not refused: it may have been sent twice.
        moves = game.game_type.read_moves(game.state, dict(request.POST.lists())) if game.awaits(turn) else []
        result = playing.make_move(visitor=visitor, game=game, turn=turn, moves=moves)
    except Refusal as refusal:
        return _page(request, access, request.POST, reason(refusal))
    if wants_json(request):
        # Another request may have won the turn since this one read the game.
        return _reply(request, access if result else find_own_game(visitor, public_id), result)
    carried = {name: request.POST[name][:20] for name in game.game_type.carried if name in request.POST}
    return redirect(game.get_absolute_url() + (f"?{urlencode(carried)}" if carried else ""))


@require_POST
def give_up(request: HttpRequest, public_id: str) -> HttpResponse:
    game = find_own_game(Visitor.of(request), public_id).game
    playing.give_up(game=game)
    return redirect(game)


@require_POST
def hint(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    try:
        playing.take_hint(game=access.game)
    except Refusal as refusal:
        return _page(request, access, request.POST, reason(refusal))
    return redirect(access.game)


def _context(access: GameAccess, query: Query) -> Json:
    game = access.game
    mode = mode_of(game)
    return {
        "access": access,
        "game": game,
        "game_type": game.game_type,
        "mode": mode,
        "visible": access.visible,
        "offers_hint": not (game.over or mode.why_no_hint(game)),
        # The open game at a ranked level is this very one, so the query is spared.
        "at_stake": levels_at_stake(access.visitor) if game.over or game.unranked or game.mode != SOLO else set(),
        **access.visible.page(query),
    }


def _page(request: HttpRequest, access: GameAccess, query: Query, refusal: str = "") -> HttpResponse:
    context = _context(access, query) | {"refusal": refusal}
    return page(request, f"games/{access.game.game_key}/play.html", context, refusal)


def _reply(request: HttpRequest, access: GameAccess, result: MoveResult | None) -> HttpResponse:
    game = access.game
    reply = {"turn": game.turn, "status": game.status, "elapsed_ms": game.clock_ms(), "clock_runs": game.clock_runs}
    if result is None:
        reply["stale"] = True
    if game.over:
        reply["outcome"] = render_to_string(f"games/{game.game_key}/outcome.html", _context(access, {}), request)
    return json_response(reply | access.visible.reply(result))
