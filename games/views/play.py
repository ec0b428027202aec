"""A game's page, and all that its owner can do on it."""

import json
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import Visitor
from common.refusal import Refusal
from common.responses import cleaned, json_response, page, reason, wants_json
from games.access import GameAccess, find_game, find_own_game
from games.models import MAX_SENDER, SOLO, GameSession
from games.modes import mode_of
from games.protocol import Json, MoveResult, Query
from games.services import playing
from games.services.batches import Batch, play_batch
from games.services.hints import take_hint
from games.services.moves import make_move
from games.services.starting import levels_at_stake
from games.views.drafts import keep_fields, kept_fields

# Set in the session by a form that wins at a hidden answer, for the page that it redirects to.
JUST_WON = "just_won"
JUST_WON_LASTS = timedelta(minutes=1)
STALE = _("This page was behind the game, so your last move was not played. It is up to date now.")
ENDED = _("This game has ended, so your last move was not played.")


class TurnForm(forms.Form):
    turn = forms.IntegerField(label=_("Turn"))


@require_safe
@never_cache
def show(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    if access.hides_win and _take_just_won(request, access.game):
        access = replace(access, just_won=True)
    if not access.shows_moves:
        return render(request, "games/hidden.html", {"access": access, "game": access.game})
    if not (access.game.over or access.game.belongs_to(access.visitor)):
        return render(request, "games/watch.html", {"game": access.game, "visible": access.visible})
    return _page(request, access, request.GET.dict() | kept_fields(request, access.game))


@require_POST
def move(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    if "message" in request.POST:
        reply, _access = answer(request, access, Batch.read(_decoded(request.POST["message"])))
        return json_response(reply, status=400 if "error" in reply else 200)
    visitor, game, sender = access.visitor, access.game, _fingerprint(request.POST)
    try:
        turn = cleaned(TurnForm(request.POST))["turn"]
        # A stale form is not read, and so not refused: it may have been sent twice.
        moves = game.game_type.read_moves(game.state, dict(request.POST.lists())) if game.awaits(turn) else []
        result = make_move(visitor=visitor, game=game, turn=turn, moves=moves, sender=sender)
    except Refusal as refusal:
        if not wants_json(request):
            keep_fields(request, game, request.POST, game.game_type.unplayed)
        return _page(request, access, request.POST, reason(refusal))
    if result is None:
        access = find_own_game(visitor, public_id)  # another request may have won the turn since it was read
    if wants_json(request):
        return json_response(_reply(request, access, result) | ({} if result else {"stale": True}))
    if result is None and access.game.sender != sender:
        messages.warning(request, ENDED if access.game.over else STALE)
    if result and access.hides_win:
        request.session[JUST_WON] = public_id
    keep_fields(request, access.game, request.POST, game.game_type.carried)
    return redirect(game)


def answer(request: HttpRequest, access: GameAccess, batch: Batch) -> tuple[Json, GameAccess]:
    """The reply to a script's moves, and the game as it then stands. With moves, `access` may be old."""
    try:
        if (result := _play(access, batch)) is None and batch.moves:
            access = find_own_game(access.visitor, access.game.public_id)
            result = _play(access, batch)
    except Refusal as refusal:
        return batch.echo | {"error": reason(refusal)} | ({"paused": True} if access.game.paused else {}), access
    game = access.game
    reply = batch.echo | {"received": batch.received(game)} | _reply(request, access, result)
    return reply | ({"stale": True} if batch.is_stale(game) else {}), access


@require_POST
def give_up(request: HttpRequest, public_id: str) -> HttpResponse:
    game = find_own_game(Visitor.of(request), public_id).game
    playing.give_up(game=game)
    return redirect(game)


@require_POST
def hint(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    keep_fields(request, access.game, request.POST, access.game.game_type.unplayed)
    try:
        take_hint(game=access.game)
    except Refusal as refusal:
        return _page(request, access, request.POST, reason(refusal))
    return redirect(access.game)


def _take_just_won(request: HttpRequest, game: GameSession) -> bool:
    """True once. A page that never loaded for the winner must not show their win to the next person instead."""
    if request.session.get(JUST_WON) != game.public_id:
        return False
    del request.session[JUST_WON]
    return game.ended_at is not None and timezone.now() - game.ended_at < JUST_WON_LASTS


def _play(access: GameAccess, batch: Batch) -> MoveResult | None:
    """None also if some of the moves were played before, since the page may have missed what those changed."""
    all_new = batch.number == batch.received(access.game)
    result = play_batch(visitor=access.visitor, game=access.game, batch=batch)
    return result if all_new else None


def _decoded(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _fingerprint(form: QueryDict) -> str:
    """Tells a form that was sent twice from one in a tab that has fallen behind."""
    return sha256(form.urlencode().encode()).hexdigest()[:MAX_SENDER]


def _context(access: GameAccess, query: Query) -> Json:
    game = access.game
    mode = mode_of(game)
    left_by_guest = access.visitor.player and access.of_guest_here
    # Then the visitor's open game at its level is this very one, so the query is spared.
    is_at_stake = game.mode == SOLO and not (game.over or game.unranked or left_by_guest)
    return {
        "access": access,
        "game": game,
        "game_type": game.game_type,
        "mode": mode,
        "stale_notice": STALE,
        "ended_notice": ENDED,
        "visible": access.visible,
        "offers_hint": mode.takes_hints and not game.over,
        "at_stake": set() if is_at_stake else levels_at_stake(access.visitor),
        **access.visible.page(query),
    }


def _page(request: HttpRequest, access: GameAccess, query: Query, refusal: str = "") -> HttpResponse:
    context = _context(access, query) | mode_of(access.game).page_context(access.game, access.visitor)
    context["refusal"] = refusal
    template = "games/paused.html" if access.game.paused else f"games/{access.game.game_key}/play.html"
    return page(request, template, context, refusal)


def _reply(request: HttpRequest, access: GameAccess, result: MoveResult | None) -> Json:
    game = access.game
    if result and game.won:
        access = replace(access, just_won=True)
    clock_runs = game.clock_runs and not access.covered
    reply = {"turn": game.turn, "status": game.status, "elapsed_ms": game.clock_ms(), "clock_runs": clock_runs}
    if game.paused:
        reply["paused"] = True
    if game.over:
        reply["outcome"] = render_to_string(f"games/{game.game_key}/outcome.html", _context(access, {}), request)
    return reply | access.visible.reply(result)
