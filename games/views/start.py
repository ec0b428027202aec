"""The new-game page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.visitors import Visitor, ensure_guest
from common.refusal import Refusal
from common.responses import form_page, posted, reason
from games.protocol import AnyGameType
from games.services.starting import levels_at_stake, start_game


def new_game(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    form = game_type.form(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            visitor, replacing = ensure_guest(request), request.POST.get("replacing", "")
            return redirect(start_game(visitor=visitor, game_type=game_type, puzzle=form.puzzle, replacing=replacing))
        except Refusal as refusal:
            form.add_error(None, reason(refusal))
    at_stake = levels_at_stake(Visitor.of(request))
    return form_page(request, f"games/{game_type.key}/new.html", form, game_type=game_type, at_stake=at_stake)
