"""Recording a guest's games, or forgetting them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor, signed_in
from games.modes import why_unranked, with_titles
from games.services.claiming import claim_games, forget_games, guest_games
from leaderboard.boards import leaderboard_url


@login_required
@never_cache
def claim(request: HttpRequest) -> HttpResponse:
    player, guest_key = signed_in(request), Visitor.of(request).guest_key
    if request.method != "POST":
        return render(request, "players/claim.html", {"games": with_titles(guest_games(guest_key))})

    only = request.POST.getlist("game") if "choosing" in request.POST else None
    claimed = claim_games(player=player, guest_key=guest_key, only=only)
    if claimed:
        recorded = ngettext("%(count)d game is now yours.", "%(count)d games are now yours.", len(claimed))
        messages.success(request, recorded % {"count": len(claimed)})
    win = max((game for game in claimed if game.won), key=lambda game: game.ended_at or 0, default=None)
    if win and win.ranked:
        return redirect(leaderboard_url(win.game_type, win.level_info))
    if win:
        messages.info(request, why_unranked(win))
    return redirect(player)


@require_POST
def forget(request: HttpRequest) -> HttpResponse:
    forget_games(guest_key=Visitor.of(request).guest_key)
    messages.info(request, _("This browser has forgotten its finished guest games."))
    return redirect("home")
