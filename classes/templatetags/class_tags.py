"""What classes add to other apps' pages."""

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from classes.models import DrillCount
from classes.services.drills import last_opened
from games.protocol import Json
from training.models import Attempt
from training.models.drills import DrillKind

register = template.Library()


@register.simple_tag
def assigned_drills(attempt: Attempt) -> Json | None:
    """For a drill's page: the assignment that the pupil is working on, and whether this drill counts towards it."""
    count = last_opened(attempt.learner)
    if count is None or (count.finished_at and count.attempt_id != attempt.pk):
        return None
    next_url = reverse("classes:play", args=[count.assignment.public_id]) if _leads_on(attempt, count) else ""
    return {"count": count, "includes_drill": count.attempt_id == attempt.pk, "next_url": next_url}


def _leads_on(attempt: Attempt, count: DrillCount) -> bool:
    """Whether Next drill goes on with the assignment. A pupil who turned to a pattern or to mistakes stays there."""
    begun_before = count.opened_at is not None and attempt.created_at < count.opened_at
    return not count.finished_at and (attempt.kind == DrillKind.MIXED or begun_before)


@register.filter
def classes_lost(player: User) -> list[str]:
    """For the page that deletes an account: a sentence on what becomes of each of its classes."""
    notes = []
    for school_class in player.classes_taught.order_by("pk"):
        cards = school_class.pupils.with_cards().count()
        if school_class.teachers.count() > 1:
            words = _("The class “%(name)s” goes on with its other teachers.")
        else:
            words = ngettext(
                "“%(name)s” has no other teacher. It is deleted too, with its marks and %(count)d card account.",
                "“%(name)s” has no other teacher. It is deleted too, with its marks and %(count)d card accounts.",
                cards,
            )
        notes.append(words % {"name": school_class.name, "count": cards})
    for pupil in player.class_places.select_related("school_class"):
        notes.append(_("The place and the marks in the class “%(name)s” are deleted.") % {"name": pupil.school_class})
    return notes
