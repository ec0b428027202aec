"""What a player's classes have for them now."""

from dataclasses import dataclass, field

from django.db.models import Q

from accounts.models import User
from classes.access import classes_of
from classes.marks import Mark, Marks
from classes.models import Assignment, Kind, LiveLesson, SchoolClass
from classes.services.live import under_way


@dataclass
class ClassNews:
    school_class: SchoolClass
    lesson: LiveLesson | None
    to_do: list[tuple[Assignment, Mark]]


@dataclass
class Overview:
    invited_to: list[SchoolClass] = field(default_factory=list)
    attended: list[ClassNews] = field(default_factory=list)
    taught: list[SchoolClass] = field(default_factory=list)
    archived: list[SchoolClass] = field(default_factory=list)
    keepable: bool = False  # this is a card's account, and a teacher lets its pupil keep it

    @property
    def has_news(self) -> bool:
        return bool(self.invited_to or self.attended or self.keepable)


def overview_of(player: User) -> Overview:
    """One query for the many who are in no class."""
    invited = player.class_invitations.values("school_class")
    found = list(SchoolClass.objects.filter(Q(pk__in=classes_of(player)) | Q(pk__in=invited)).order_by("-pk"))
    if not found:
        return Overview()
    invited_ids = set(invited.values_list("school_class", flat=True))
    may_keep = dict(player.class_places.values_list("school_class", "may_keep"))
    current = [each for each in found if not each.archived]
    attended = [each for each in current if each.pk in may_keep]
    lessons = {lesson.school_class_id: lesson for lesson in under_way().filter(school_class__in=attended)}
    to_do = _to_do(player, attended)
    return Overview(
        invited_to=[each for each in current if each.pk in invited_ids],
        attended=[
            ClassNews(each, lessons.get(each.pk), [work for work in to_do if work[0].school_class_id == each.pk])
            for each in attended
        ],
        taught=[each for each in current if each.pk not in may_keep and each.pk not in invited_ids],
        archived=[each for each in found if each.archived and each.pk not in invited_ids],
        keepable=any(may_keep.values()),
    )


def _to_do(player: User, classes: list[SchoolClass]) -> list[tuple[Assignment, Mark]]:
    """What is due soonest comes first, and then what is overdue, so that old work hides nothing new."""
    work = Assignment.objects.filter(school_class__in=classes).exclude(kind=Kind.LIVE).defer("spec", "shared_spec")
    assignments = sorted(work.order_by("due_at", "pk"), key=lambda assignment: assignment.is_due)
    marks = Marks(assignments, [player.pk]).row(player.pk)
    return [(assignment, mark) for assignment, mark in zip(assignments, marks, strict=True) if mark.to_do]
