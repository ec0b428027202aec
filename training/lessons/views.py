from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, ensure_guest
from common.drafts import load_draft, save_draft
from common.refusal import Refusal
from common.responses import cleaned, page, reason
from games.protocol import AnyGameType, Json, Query
from games.registry import GAME_TYPES
from training.lessons import progress
from training.lessons.catalogue import find_lesson
from training.path.steps import LessonStep
from training.path.suggestion import suggest_after
from training.protocol import Lesson
from training.registry import drill_patterns

LAST = "last"  # As `tried`, this means the answer that is kept in the session.


class PositionForm(forms.Form):
    """Which of a lesson's exercises, from 1."""

    def __init__(self, data: Query, lesson: Lesson, *, required: bool) -> None:
        super().__init__(data)
        self.fields["position"] = forms.IntegerField(
            label=_("Position"), required=required, min_value=1, max_value=len(lesson.exercises)
        )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@submit_once
def lesson(request: HttpRequest, game_type: AnyGameType, slug: str) -> HttpResponse:
    if not (found := find_lesson(game_type.key, slug)):
        raise Http404
    posting = request.method == "POST"
    query = request.POST if posting else request.GET
    number = cleaned(PositionForm(query, found, required=posting))["position"]
    try:
        if posting:
            return _answer(request, found, number)
        return _show(request, found, number, _tried(request, found, number) if number else None)
    except Refusal as refusal:
        return _show(request, found, number, None, reason(refusal))


def _answer(request: HttpRequest, lesson: Lesson, number: int) -> HttpResponse:
    exercise = lesson.exercises[number - 1]
    answer = exercise.read(request.POST.get(exercise.field, ""))
    visitor = ensure_guest(request)
    if exercise.is_right(answer):
        quota.spend(visitor, quota.ROW_KB)
        progress.record(visitor=visitor, lesson=lesson, index=number - 1)
    save_draft(request, _address(lesson, number), {"answer": answer})
    return redirect(f"{_address(lesson, number)}&tried={LAST}#try")


def _tried(request: HttpRequest, lesson: Lesson, number: int) -> str | None:
    tried = request.GET.get("tried")
    return load_draft(request, _address(lesson, number)).get("answer") if tried == LAST else tried


def _address(lesson: Lesson, number: int) -> str:
    return f"{lesson.get_absolute_url()}?position={number}"


def _show(
    request: HttpRequest, lesson: Lesson, number: int | None, tried: str | None, refusal: str = ""
) -> HttpResponse:
    visitor = Visitor.of(request)
    done = progress.progress_in(visitor, lesson)
    solved = [done.has_solved(index) for index in range(len(lesson.exercises))]
    unsolved = [each for each, yes in enumerate(solved, 1) if not yes]
    number = number or next(iter(unsolved), 1)
    exercise, (example, its_answer) = lesson.exercises[number - 1], lesson.example
    answer = None if tried is None else exercise.read(tried)
    right = answer is not None and exercise.is_right(answer)
    next_number = number + 1 if number < len(solved) else next(iter(unsolved), None)
    context: Json = {
        "lesson": lesson,
        "game_type": GAME_TYPES[lesson.game_key],
        "example": {"task": example.task, "answer": its_answer, **example.page(its_answer)},
        "exercise": {"task": exercise.task, "field": exercise.field, "answer": answer, **exercise.page(answer)},
        "right": right,
        "number": number,
        "solved": solved,
        "next_number": next_number,
        "suggestion": right and not next_number and suggest_after(visitor, lesson.game_key, LessonStep(lesson).key),
        "refusal": refusal,
        "sent": dict(request.POST.lists()),
        "patterns": [(key, name) for key, name in drill_patterns(lesson.game_key) if key in lesson.patterns],
    }
    return page(request, f"games/{lesson.game_key}/lesson.html", context, refusal)
