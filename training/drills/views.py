from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import privacy
from accounts.double_submit import submit_once
from accounts.visitors import SignedOut, Visitor, ensure_guest
from common.refusal import Refusal, gettext_noop
from common.responses import json_response, page, reason
from games.protocol import AnyGameType, Json
from games.registry import GAME_TYPES
from training import mistakes
from training.drills import exports, services
from training.drills.chart import rating_chart
from training.drills.leaderboard import board
from training.learners import learner_or_new
from training.lessons.catalogue import lesson_for
from training.models import Attempt
from training.models.drills import DrillKind
from training.protocol import Trainer
from training.rating import SETTLED_AFTER
from training.registry import TRAINERS, drill_patterns


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return redirect("drills:start", next(iter(TRAINERS)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@submit_once
def start(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    trainer, refusal = _trainer(game_type), ""
    if request.method == "POST":
        try:
            return redirect(_next_drill(request, game_type))
        except Refusal as error:
            refusal = reason(error)
    learner = learner_or_new(Visitor.of(request), game_type.key)
    context = {
        "game_types": [GAME_TYPES[key] for key in TRAINERS],
        "game_type": game_type,
        "trainer": trainer,
        "patterns": drill_patterns(game_type.key),
        "learner": learner,
        "chart": rating_chart(learner),
        "open": services.open_attempt(learner),
        "due": len(mistakes.due(learner)),
        "refusal": refusal,
    }
    return page(request, "training/drills/start.html", context, refusal)


@require_safe
@never_cache
def show(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    return _page(request, _find(request, game_type, public_id))


@require_POST
@submit_once
def answer(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    attempt, trainer = _find(request, game_type, public_id), _trainer(game_type)
    typed = request.POST.get(trainer.field, "")
    try:
        given = "" if "show" in request.POST else trainer.read_answer(attempt.drill, typed)
    except Refusal as refusal:
        return _page(request, attempt, reason(refusal))
    if not services.answer_drill(attempt=attempt, answer=given):
        messages.info(request, _("This drill was answered already. Only the first answer counts."))
    return redirect(attempt)


@require_safe
@never_cache
def export(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    return json_response(exports.export(_find(request, game_type, public_id)))


@require_safe
def leaderboard(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    return render(request, "training/drills/leaderboard.html", board_context(request, game_type, privacy.public()))


def board_context(request: HttpRequest, game_type: AnyGameType, among: Q) -> Json:
    _trainer(game_type)
    return {
        "boards_url": reverse("leaderboard:index"),
        "game_types": [GAME_TYPES[key] for key in TRAINERS],
        "game_type": game_type,
        "table": board(game_type, among).table(request),
        "settled_after": SETTLED_AFTER,
    }


def _trainer(game_type: AnyGameType) -> Trainer:
    if game_type.key not in TRAINERS:
        raise Http404
    return TRAINERS[game_type.key]


def _find(request: HttpRequest, game_type: AnyGameType, public_id: str) -> Attempt:
    visitor = Visitor.of(request)
    attempts = Attempt.objects.select_related("learner").filter(public_id=public_id, learner__game_key=game_type.key)
    attempt = attempts.first()
    if attempt and attempt.learner.belongs_to(visitor):
        return attempt
    raise SignedOut if attempt and attempt.learner.player_id and not visitor.player else Http404


def _next_drill(request: HttpRequest, game_type: AnyGameType) -> Attempt:
    pattern, only_mistakes = request.POST.get("pattern", ""), "mistakes" in request.POST
    if pattern and pattern not in _trainer(game_type).patterns:
        raise Refusal(gettext_noop("There are no drills of that pattern. Choose one from the list."))
    visitor = ensure_guest(request)
    attempt = services.next_drill(visitor=visitor, game_type=game_type, pattern=pattern, only_mistakes=only_mistakes)
    chosen = attempt.pattern if attempt.kind == DrillKind.PATTERN else ""
    if chosen != pattern or (only_mistakes and attempt.kind != DrillKind.MISTAKE):
        messages.info(request, _("You have this drill open. Finish it first."))
    return attempt


def _page(request: HttpRequest, attempt: Attempt, refusal: str = "") -> HttpResponse:
    learner = attempt.learner
    trainer = _trainer(learner.game_type)
    context = {
        "attempt": attempt,
        "learner": learner,
        "game_type": learner.game_type,
        "trainer": trainer,
        "pattern_name": trainer.pattern_names[attempt.pattern],
        "lesson": lesson_for(learner.game_key, attempt.pattern),
        "due": len(mistakes.due(learner)) if attempt.kind == DrillKind.MISTAKE else 0,
        "refusal": refusal,
        "sent": dict(request.POST.lists()),
        **(trainer.question(attempt.drill) if attempt.is_open else trainer.explanation(attempt.drill, attempt.answer)),
    }
    return page(request, f"games/{learner.game_key}/drill.html", context, refusal)
