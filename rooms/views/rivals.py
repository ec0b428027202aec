"""Race the computer: the page that lists a game's rivals, and the tap that starts a race."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from common.responses import first_error, page, posted, refusal_in
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from games.rivals import RIVALS
from rooms.forms import RivalForm
from rooms.models import COMPUTER_NAMES
from rooms.rivals.records import records
from rooms.rivals.suggestion import suggest
from rooms.services.rival_races import race_rival


@never_cache
@submit_once
def rival(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if not (suggestion := suggest(Visitor.of(request), game_type)):
        raise Http404
    form = RivalForm(posted(request), game_type, suggestion)
    if form.is_valid():
        with refusal_in(form):
            level, key = form.levels[form.cleaned_data["level"]], form.cleaned_data["rival"]
            return redirect(race_rival(visitor=ensure_guest(request), game_type=game_type, level=level, rival=key))
    found = records(Visitor.of(request), game_type)
    context = {
        "game_type": game_type,
        "game_types": [each for each in GAME_TYPES.values() if each.rivals],
        "levels": form.levels.values(),
        "chosen_level": form["level"].value() or suggestion.level.name,
        "rivals": [
            {"key": key, "name": COMPUTER_NAMES[key], "stars": range(number), "record": found[key]}
            for number, key in enumerate(RIVALS, 1)
        ],
        "suggested": suggestion.rival,
        "refusal": first_error(form),
    }
    return page(request, "rooms/rivals.html", context, first_error(form))
