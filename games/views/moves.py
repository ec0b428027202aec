"""Taking moves: from the move form, or in numbered batches from the page's script."""

import json
from dataclasses import replace
from hashlib import sha256

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor
from common.refusal import Refusal
from common.responses import cleaned, json_response, reason, wants_json
from games.access import GameAccess, find_own_game
from games.models import MAX_SENDER
from games.modes import mode_of
from games.protocol import Json, MoveResult
from games.services.batches import Batch, play_batch
from games.services.moves import make_move
from games.views.drafts import keep_fields
from games.views.play import ENDED, JUST_WON, STALE, game_context, game_page


class TurnForm(forms.Form):
    turn = forms.IntegerField(label=_("Turn"))


@require_POST
def move(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_own_game(Visitor.of(request), public_id)
    if "message" in request.POST:
        reply, _access = reply_to_batch(request, access, Batch.read(_decoded(request.POST["message"])))
        return json_response(reply, status=400 if "error" in reply else 200)
    visitor, game, sender = access.visitor, access.game, _fingerprint(request.POST)
    try:
        turn = cleaned(TurnForm(request.POST))["turn"]
        # A form for an earlier turn may be a second click, so its fields are neither read nor refused.
        moves = game.game_type.read_moves(game.state, dict(request.POST.lists())) if game.awaits(turn) else []
        result = make_move(visitor=visitor, game=game, turn=turn, moves=moves, sender=sender)
    except Refusal as refusal:
        if not wants_json(request):
            keep_fields(request, game, request.POST, game.game_type.draft_fields)
        return game_page(request, access, request.POST, reason(refusal))
    if result is None:
        access = find_own_game(visitor, public_id)  # another request may have won the turn since it was read
    if wants_json(request):
        return json_response(_reply(request, _after(access, result), result) | ({} if result else {"stale": True}))
    if result is None and access.game.sender != sender:
        messages.warning(request, ENDED if access.game.over else STALE)
    if result and access.hides_win:
        request.session[JUST_WON] = public_id
    keep_fields(request, access.game, request.POST, game.game_type.kept_after_move)
    return redirect(game)


def reply_to_batch(request: HttpRequest, access: GameAccess, batch: Batch) -> tuple[Json, GameAccess]:
    """Play a script's moves. Returns the reply, and the game as it now stands.

    A socket passes the game that it read for an earlier move. If that copy is out of date, the game is read again.
    """
    try:
        received = batch.received(access.game)
        result = play_batch(visitor=access.visitor, game=access.game, batch=batch)
        if result is None and batch.moves:
            access = find_own_game(access.visitor, access.game.public_id)
            received = batch.received(access.game)
            result = play_batch(visitor=access.visitor, game=access.game, batch=batch)
    except Refusal as refusal:
        return batch.echo | {"error": reason(refusal)} | ({"paused": True} if access.game.paused else {}), access
    game = access.game
    # A page that sends a move again has missed a reply, so it gets the whole position and not only the changes.
    reply = _reply(request, _after(access, result), result if batch.number == received else None)
    reply = batch.echo | {"received": batch.received(game)} | reply
    return reply | ({"stale": True} if batch.is_stale(game) else {}), access


def _after(access: GameAccess, result: MoveResult | None) -> GameAccess:
    """The reply to a winning move is the one time that a winner sees an answer which is still hidden."""
    return replace(access, just_won=True) if result and access.game.won else access


def _decoded(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _fingerprint(form: QueryDict) -> str:
    """Tells a form that was sent twice from one in a tab that has fallen behind."""
    return sha256(form.urlencode().encode()).hexdigest()[:MAX_SENDER]


def _reply(request: HttpRequest, access: GameAccess, result: MoveResult | None) -> Json:
    game = access.game
    clock_runs = game.clock_runs and not access.covered
    reply = {"turn": game.turn, "status": game.status, "elapsed_ms": game.clock_ms(), "clock_runs": clock_runs}
    if game.paused:
        reply["paused"] = True
    if mode_of(game).reports_progress:
        reply["progress"] = game.game_type.progress(game.state)
    if game.over:
        reply["outcome"] = render_to_string(f"games/{game.game_key}/outcome.html", game_context(access, {}), request)
    return reply | access.visible.reply(result)
