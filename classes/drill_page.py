"""What a class adds to a drill's page."""

from django.urls import reverse

from classes.models import DrillCount
from classes.services.drills import last_opened
from games.protocol import Json
from training.models import Attempt


def assignment_context(attempt: Attempt) -> Json:
    """The assignment that the pupil is working on, and whether this drill counts towards it."""
    count = last_opened(attempt.learner)
    if count is None or (count.finished_at and count.attempt_id != attempt.pk):
        return {}
    return {
        "notice_template": "classes/parts/drills.html",
        "assigned": {"count": count, "includes_drill": count.attempt_id == attempt.pk},
        "next_url": reverse("classes:play", args=[count.assignment.public_id]) if _leads_on(attempt, count) else "",
    }


def _leads_on(attempt: Attempt, count: DrillCount) -> bool:
    """Whether Next drill goes on with the assignment. A pupil who turned to other drills stays there."""
    begun_before = count.opened_at is not None and attempt.created_at < count.opened_at
    return not count.finished_at and (count.assignment.takes(attempt) or begun_before)
