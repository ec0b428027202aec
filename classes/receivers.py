from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.signals import about_to_leave, leaving
from classes.services import drills, ending
from training.models import Attempt
from training.signals import drill_answered, drill_begun


@receiver(drill_begun)
def assign_drill(attempt: Attempt, **kwargs: object) -> None:
    drills.assign_drill(attempt=attempt)


@receiver(drill_answered)
def count_drill(attempt: Attempt, **kwargs: object) -> None:
    drills.count_drill(attempt=attempt)


@receiver(leaving)
def leave_classes(player: User, **kwargs: object) -> None:
    ending.stop_teaching(teacher=player)


@receiver(about_to_leave)
def say_what_becomes_of_classes(player: User, **kwargs: object) -> list[str]:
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
