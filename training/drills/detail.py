"""The parts of one drill's page. Its views are in `puzzlesite.views`, because a class adds its assignment to it."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts.visitors import SignedOut, Visitor
from common.responses import page
from games.protocol import AnyGameType, Json
from training import mistakes
from training.drills import services
from training.lessons.catalogue import lesson_for
from training.models import Attempt
from training.models.drills import AttemptStatus, DrillKind
from training.path.progress import progress_of
from training.path.protocol import PATHS
from training.path.steps import DrillStep
from training.path.suggestion import suggest_after
from training.registry import TRAINERS


def find_attempt(request: HttpRequest, game_type: AnyGameType, public_id: str) -> Attempt:
    visitor = Visitor.of(request)
    attempts = Attempt.objects.select_related("learner").filter(public_id=public_id, learner__game_key=game_type.key)
    attempt = attempts.first()
    if attempt and attempt.learner.belongs_to(visitor):
        return attempt
    raise SignedOut if attempt and attempt.learner.player_id and not visitor.player else Http404


def submit_answer(request: HttpRequest, attempt: Attempt) -> None:
    """Store the posted answer, or raise `Refusal` if it is not one."""
    trainer = TRAINERS[attempt.learner.game_key]
    answer = "" if "show" in request.POST else trainer.read_answer(attempt.drill, request.POST.get(trainer.field, ""))
    if not services.answer_drill(attempt=attempt, answer=answer):
        messages.info(request, _("This drill was answered already. Only the first answer counts."))


def drill_page(request: HttpRequest, attempt: Attempt, extra_context: Json, refusal: str = "") -> HttpResponse:
    learner = attempt.learner
    trainer = TRAINERS[learner.game_key]
    context = {
        "attempt": attempt,
        "learner": learner,
        "game_type": learner.game_type,
        "task": trainer.task_of(attempt.drill),
        "pattern_name": trainer.pattern_names[attempt.pattern],
        "lesson": lesson_for(learner.game_key, attempt.pattern),
        "due": len(mistakes.due(learner)) if attempt.kind == DrillKind.MISTAKE else 0,
        "refusal": refusal,
        **_path_context(attempt),
        "sent": dict(request.POST.lists()),
        **(trainer.question(attempt.drill) if attempt.is_open else trainer.explanation(attempt.drill, attempt.answer)),
    }
    return page(request, f"games/{learner.game_key}/drill.html", context | extra_context, refusal)


def _path_context(attempt: Attempt) -> Json:
    """After a drill on a pattern: how far its step of the path is, and the next step if this drill finished it."""
    if attempt.is_open or attempt.kind != DrillKind.PATTERN:
        return {}
    owner, game_key = attempt.learner.owner, attempt.learner.game_key
    steps = (step for step in PATHS[game_key].steps if isinstance(step, DrillStep) and step.pattern == attempt.pattern)
    progress = next(iter(progress_of(owner, game_key, steps)), None)
    if progress is None or progress.reached > progress.step.needed:
        return {}
    finished = progress.done and attempt.status == AttemptStatus.RIGHT
    return {"progress": progress, "suggestion": finished and suggest_after(owner, game_key, progress.step.key)}
