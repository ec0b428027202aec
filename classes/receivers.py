from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from accounts.signals import about_to_leave, leaving
from classes.models import DrillCount
from classes.services import assignments, ending
from training.models import Attempt
from training.signals import drill_answered, drill_shown


@receiver(drill_answered)
def count_drill(player_id: int, game_key: str, right: bool, **kwargs: object) -> None:
    assignments.count_drill(player_id=player_id, game_key=game_key, right=right)


@receiver(drill_shown)
def say_how_many_are_left(attempt: Attempt, **kwargs: object) -> list[str]:
    player_id, game_key = attempt.learner.player_id, attempt.learner.game_key
    if player_id is None:
        return []
    counts = DrillCount.objects.filter(player=player_id, assignment__game_key=game_key).order_by("finished_at")
    if finished := attempt.answered_at and counts.filter(finished_at__gte=attempt.answered_at).first():
        return [_("You have done all the drills of “%(title)s”.") % {"title": finished.assignment}]
    if assignment := assignments.open_drills(player_id, game_key):
        done = assignment.drill_counts.filter(player=player_id).values_list("done", flat=True).first() or 0
        progress = _("%(done)d of %(count)d done") % {"done": done, "count": assignment.count}
        return [_("%(title)s: %(mark)s") % {"title": assignment, "mark": progress}]
    return []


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
