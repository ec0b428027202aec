from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.limits import HOUR, BrowserLimit, Limit
from common.responses import first_error, page
from games.protocol import AnyGameType, Json
from training.drills.positions import describe_choice
from training.registry import TRAINERS
from training.worksheets.forms import WorksheetForm
from training.worksheets.sheets import positions

WORKSHEETS = BrowserLimit(Limit("browser-worksheets", 120, HOUR), Limit("worksheets", 600, HOUR))


@require_safe
@never_cache
def worksheet(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if game_type.key not in TRAINERS:
        raise Http404
    form = WorksheetForm(game_type.key, request.GET)
    context = {"game_type": game_type, "form": form}
    if form.is_valid() and (reached := WORKSHEETS.spend(request)):
        words = _("The limit of %(most)d worksheets an hour has been reached here. Try again later.")
        form.add_error(None, words % {"most": reached.most})
    if form.is_valid():
        context |= _sheet(game_type.key, form.cleaned_data)
    return page(request, "training/worksheets/worksheet.html", context, first_error(form))


def _sheet(game_key: str, chosen: Json) -> Json:
    trainer, pattern, difficulty, seed = TRAINERS[game_key], chosen["pattern"], chosen["difficulty"], chosen["seed"]
    drills = positions(game_key, pattern=pattern, difficulty=difficulty, seed=seed, how_many=chosen["count"])
    solved = drills if chosen["answers"] else []
    return {
        "form": WorksheetForm(game_key, chosen),  # with the defaults and the seed filled in
        "query": urlencode({name: value for name, value in chosen.items() if value}),
        "seed": seed,
        "about": describe_choice(game_key, pattern, difficulty),
        "task": trainer.paper_task,
        "pictures": [trainer.picture(drill) for drill in drills],
        "key": [(trainer.solved_picture(drill, {}), trainer.reasoning(drill)) for drill in solved],
    }
