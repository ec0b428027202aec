from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from common.responses import cleaned
from games.access import find_game
from games.views.moves import TurnForm
from training.retries.services import start_retry


@require_POST
@submit_once
def retry(request: HttpRequest, public_id: str) -> HttpResponse:
    access = find_game(Visitor.of(request), public_id)
    access.require_answer()
    turn = cleaned(TurnForm(request.POST))["turn"]
    visitor = ensure_guest(request)
    quota.spend(visitor, quota.GAME_KB)
    return redirect(start_retry(visitor=visitor, original=access.game, turn=turn))
