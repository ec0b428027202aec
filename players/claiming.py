"""Recording a guest's games, or forgetting them."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from accounts.double_submit import submit_once
from accounts.models import User
from accounts.visitors import Visitor, next_url, signed_in
from common.responses import page
from games.models import GameSession
from games.modes import mode_of, why_unranked, with_settings, with_titles
from games.services.claiming import claim_games, forget_games, guest_games
from leaderboard.rankings import leaderboard_url
from training import claiming as training
from training.path import progress as path_progress

JUST_NOW = timedelta(minutes=10)


class Offer(NamedTuple):
    game: GameSession
    warning: str
    ticked: bool


@login_required
@submit_once
def claim(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _list(request)
    only = request.POST.getlist("game") if "choosing" in request.POST else None
    if only is None or "training" in request.POST:
        training.claim(request)
    elif not only:
        return _list(request, _("Tick what is yours."))

    player = signed_in(request)
    claimed = claim_games(player=player, guest_key=Visitor.of(request).guest_key, only=only)
    if claimed:
        path_progress.reset(Visitor.of(request))
        recorded = ngettext("%(count)d game is now yours.", "%(count)d games are now yours.", len(claimed))
        messages.success(request, recorded % {"count": len(claimed)})
    if destination := next_url(request):
        return redirect(destination)
    wins = (game for game in claimed if game.won and not game.hinted)
    win = max(wins, key=lambda game: game.ended_at or 0, default=None)
    if win and win.ranked:
        return redirect(leaderboard_url(win.game_type, win.level_info))
    if win:
        messages.info(request, why_unranked(win))
    return redirect(claimed[0] if len(claimed) == 1 and not claimed[0].over else player)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    visitor, everything = Visitor.of(request), "everything" in request.POST
    only = request.POST.getlist("game")
    if everything:
        only = list(guest_games(visitor.guest_key).values_list("public_id", flat=True))
        training.forget_guest(visitor.guest_key)
    forget_games(guest_key=visitor.guest_key, only=only)
    path_progress.reset(visitor)
    if everything:
        messages.info(request, _("This browser has forgotten what the guest did."))
    elif only:
        forgotten = ngettext(
            "This browser has forgotten that game.", "This browser has forgotten those games.", len(only)
        )
        messages.info(request, forgotten)
    else:
        messages.info(request, _("This browser has forgotten its finished guest games."))
    destination = next_url(request)
    return redirect(destination if destination and not any(f"/{each}/" in destination for each in only) else "home")


def _list(request: HttpRequest, refusal: str = "") -> HttpResponse:
    games = with_titles(guest_games(Visitor.of(request).guest_key))
    with_settings(games)
    offers = _offers(games, signed_in(request), request.GET.get("game", ""))
    context = {
        "games": games,
        "offers": offers,
        "training": training.guest_progress(Visitor.of(request).guest_key),
        "refusal": refusal,
        "next": next_url(request),
        "just_registered": timezone.now() - signed_in(request).date_joined < JUST_NOW,
    }
    return page(request, "players/claim.html", context, refusal)


def _offers(games: list[GameSession], player: User, asked_for: str) -> Iterator[Offer]:
    """Ticks only the game that they came from, or else the one just played: the rest may be a stranger's."""
    latest = max((game for game in games if game.turn), key=_last_played, default=None)
    for game in games:
        warning = str(mode_of(game).claim_warning(game, player))
        just_played = game == latest and timezone.now() - _last_played(game) < JUST_NOW
        yield Offer(game, warning, game.public_id == asked_for if asked_for else just_played and not warning)


def _last_played(game: GameSession) -> datetime:
    return game.ended_at or game.created_at
