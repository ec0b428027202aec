from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor, signed_in
from training.insights.studying import study_game, unstudied

AT_ONCE = 20


@require_POST
@login_required
def study(request: HttpRequest) -> HttpResponse:
    """For whoever will not wait, and for sites that run under a server with no background work."""
    player = signed_in(request)
    for game in unstudied(Visitor(player))[:AT_ONCE]:
        study_game(game.pk)
    return redirect(f"{player.get_absolute_url()}?show=insights")
