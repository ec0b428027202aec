from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from games.access import find_game
from training.ghosts.services import start_race


@require_POST
@submit_once
def race(request: HttpRequest, public_id: str) -> HttpResponse:
    ghost = find_game(Visitor.of(request), public_id)
    ghost.require_answer()
    visitor = ensure_guest(request)
    quota.spend(visitor, quota.GAME_KB)
    return redirect(start_race(visitor=visitor, ghost=ghost))
