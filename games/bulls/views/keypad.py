from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor
from common.responses import cleaned, json_response, wants_json
from games.access import find_own_game
from games.bulls import notes
from games.bulls.forms import KeypadForm
from games.bulls.models import Code
from games.views.drafts import keep_fields


@require_POST
def keypad(request: HttpRequest, public_id: str) -> HttpResponse:
    """Stores a digit note, or, for a page without scripts, adds a key to the guess being typed."""
    game = find_own_game(Visitor.of(request), public_id).game
    press = cleaned(KeypadForm(request.POST))
    if press["note"]:
        with transaction.atomic():
            code = get_object_or_404(Code.objects.select_for_update(), game=game)
            code.notes = notes.with_mark(code.notes, *press["note"])
            code.save(update_fields=["notes"])
    if wants_json(request):
        return json_response({"turn": game.turn, "status": game.status})
    draft = request.POST.get("guess", "")
    draft = draft[:-1] if press["key"] == "back" else draft + press["key"]
    keep_fields(request, game, {"guess": draft}, ["guess"])
    return redirect(game)
