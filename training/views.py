"""The Learn page, which leads to every part of training."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import Visitor, next_url
from games.protocol import Json
from training import claiming, mistakes
from training.learners import learner_or_new
from training.lessons.catalogue import lessons_of
from training.models import LessonProgress
from training.registry import LESSONS, LINKS, TRAINERS


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    visitor = Visitor.of(request)
    return render(request, "training/index.html", {"courses": [_course(visitor, key) for key in LESSONS]})


@require_POST
@login_required
def keep(request: HttpRequest) -> HttpResponse:
    claiming.claim(request)
    return redirect(next_url(request) or "lessons:index")


def _course(visitor: Visitor, game_key: str) -> Json:
    begun = {each.slug: each for each in LessonProgress.objects.begun_by(visitor).filter(game_key=game_key)}
    rows = [(lesson, begun.get(lesson.slug, LessonProgress())) for lesson in lessons_of(game_key)]
    left = [lesson for lesson, progress in rows if not progress.finished_at]
    learner = learner_or_new(visitor, game_key)
    return {
        "rows": rows,
        "next": next(iter(left), None),
        "finished": len(rows) - len(left),
        "has_drills": game_key in TRAINERS,
        "links": LINKS[game_key],
        "learner": learner,
        "due": len(mistakes.due(learner)),
    }
