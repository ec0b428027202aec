"""A game's page."""

from dataclasses import replace
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from common.responses import page
from games.access import GameAccess, find_game
from games.models import SOLO, GameSession
from games.modes import mode_of
from games.protocol import Json, Query
from games.services.starting import levels_at_stake
from games.views.controls import SOUND, choices_of
from games.views.drafts import kept_fields

# Set in the session by a form that wins at a hidden answer, for the page that it redirects to.
JUST_WON = "just_won"
JUST_WON_LASTS = timedelta(minutes=1)
STALE = _("This page was behind the game, so your last move was not played. It is up to date now.")
ENDED = _("This game has ended, so your last move was not played.")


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
    return game_page(request, access, request.GET.dict() | kept_fields(request, access.game))


def game_page(request: HttpRequest, access: GameAccess, query: Query, refusal: str = "") -> HttpResponse:
    context = game_context(access, query) | mode_of(access.game).page_context(access.game, access.visitor)
    context |= {"refusal": refusal, "whole_page": True}
    context["controls"] = choices_of(request, [SOUND, *access.game.game_type.controls])
    template = "games/paused.html" if access.game.paused else f"games/{access.game.game_key}/play.html"
    return page(request, template, context, refusal)


def game_context(access: GameAccess, query: Query) -> Json:
    game = access.game
    mode = mode_of(game)
    left_by_guest = access.visitor.player and access.of_guest_here
    # An open ranked game is itself the one that Restart would give up, so its page needs no query for others.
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


def _take_just_won(request: HttpRequest, game: GameSession) -> bool:
    """True once. A page that never loaded for the winner must not show their win to the next person instead."""
    if request.session.get(JUST_WON) != game.public_id:
        return False
    del request.session[JUST_WON]
    return game.ended_at is not None and timezone.now() - game.ended_at < JUST_WON_LASTS
