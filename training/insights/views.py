from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor, signed_in
from training.insights.services import study_game, unstudied

GAMES_PER_REQUEST = 20


@require_POST
@login_required
def study(request: HttpRequest) -> HttpResponse:
    """Study games now, for a player who will not wait and for a server that runs no background thread."""
    player = signed_in(request)
    for game in unstudied(Visitor(player))[:GAMES_PER_REQUEST]:
        study_game(game.pk)
    return redirect(f"{player.get_absolute_url()}?show=insights")
