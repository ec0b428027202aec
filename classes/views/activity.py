"""Who is stuck in a live lesson, and a pupil's open drill. An assignment's own page says who is stuck in it."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from classes.access import taught_assignment, taught_class
from classes.activity import lesson_activity
from rooms.services.advance import advance
from training.registry import TRAINERS


@require_safe
@login_required
def lesson(request: HttpRequest, public_id: str, code: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    found = get_object_or_404(school_class.live_lessons.select_related("room"), room__code=code, room__closed=False)
    state = advance(found.room)
    context = {"school_class": school_class, "lesson": found, "state": state, "groups": lesson_activity(found, state)}
    return render(request, "classes/lesson_progress.html", context)


@require_safe
@login_required
def drill(request: HttpRequest, public_id: str, count_id: int) -> HttpResponse:
    """The address names the pupil's count of drills, so that the page follows them from one drill to the next."""
    assignment = taught_assignment(request, public_id)
    count = get_object_or_404(assignment.drill_counts.select_related("attempt"), pk=count_id)
    pupil = get_object_or_404(assignment.school_class.pupils, player=count.player_id)
    if not (attempt := count.attempt):
        raise Http404
    trainer = TRAINERS[assignment.game_key]
    context = {
        "assignment": assignment,
        "pupil": pupil,
        "count": count,
        "attempt": attempt,
        "task": trainer.task_of(attempt.drill),
        "pattern_name": trainer.pattern_names[attempt.pattern],
        "picture": trainer.picture(attempt.drill),
    }
    return render(request, "classes/watched_drill.html", context)
