from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.double_submit import submit_once
from common.refusal import Refusal, gettext_noop
from common.responses import json_response, reason
from games.protocol import AnyGameType
from games.views.start import starting_visitor
from training.drills import exports, services
from training.drills.detail import find_attempt
from training.models import Attempt
from training.models.drills import DrillKind
from training.overview import learn_page
from training.registry import TRAINERS


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return redirect("drills:start", next(iter(TRAINERS)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@submit_once
def start(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if game_type.key not in TRAINERS:
        raise Http404
    refusal = ""
    if request.method == "POST":
        try:
            return redirect(_next_drill(request, game_type))
        except Refusal as error:
            refusal = reason(error)
    return learn_page(request, unfold="drills", game_key=game_type.key, refusal=refusal)


@require_safe
@never_cache
def export(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    return json_response(exports.export(find_attempt(request, game_type, public_id)))


def _next_drill(request: HttpRequest, game_type: AnyGameType) -> Attempt:
    pattern, only_mistakes = request.POST.get("pattern", ""), "mistakes" in request.POST
    if pattern and pattern not in TRAINERS[game_type.key].patterns:
        raise Refusal(gettext_noop("There are no drills of that pattern. Choose one from the list."))
    visitor = starting_visitor(request)
    attempt = services.next_drill(visitor=visitor, game_type=game_type, pattern=pattern, only_mistakes=only_mistakes)
    chosen = attempt.pattern if attempt.kind == DrillKind.PATTERN else ""
    if chosen != pattern or (only_mistakes and attempt.kind != DrillKind.MISTAKE):
        messages.info(request, _("You have this drill open. Finish it first."))
    return attempt
