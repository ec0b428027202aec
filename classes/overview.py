"""A player's classes, invitations and open assignments, for the home page and the list of classes."""

from dataclasses import dataclass, field

from django.db.models import Count

from accounts.models import User
from classes.marks import Mark, work_of
from classes.models import SETTABLE, Assignment, LiveLesson, Pupil, SchoolClass
from classes.services.live import under_way


@dataclass
class AttendedClass:
    pupil: Pupil
    lesson: LiveLesson | None
    to_do: list[tuple[Assignment, Mark]]


@dataclass
class Overview:
    invited_to: list[SchoolClass] = field(default_factory=list)
    attended: list[AttendedClass] = field(default_factory=list)
    taught: list[SchoolClass] = field(default_factory=list)
    archived: list[SchoolClass] = field(default_factory=list)
    keepable: bool = False  # this is a card's account, and a teacher lets its pupil keep it

    @property
    def has_news(self) -> bool:
        return bool(self.invited_to or self.attended or self.keepable)

    @property
    def next_assignment(self) -> Assignment | None:
        """The most urgent work in any of the pupil's classes, unless a live lesson is on."""
        if any(attended.lesson for attended in self.attended):
            return None
        firsts = (attended.to_do[0][0] for attended in self.attended if attended.to_do)
        return min(firsts, key=lambda assignment: (assignment.is_due, assignment.due_at), default=None)

    @property
    def leads(self) -> bool:
        """Whether a class has the home page's main button."""
        return any(attended.lesson or attended.to_do for attended in self.attended)


def overview_of(player: User) -> Overview:
    """Most players have no class, which takes one query to find. A card's account has only the class that made it."""
    overview = Overview()
    if not player.is_private:
        if User.objects.filter(pk=player.pk, classes_taught=None, class_places=None, class_invitations=None).exists():
            return overview
        invited = player.class_invitations.values("school_class")
        overview.invited_to = list(SchoolClass.objects.filter(pk__in=invited, archived=False).order_by("-pk"))
        for taught in player.classes_taught.annotate(size=Count("pupils")).order_by("-pk"):
            (overview.archived if taught.archived else overview.taught).append(taught)
    for pupil in player.class_places.select_related("school_class").order_by("-pk"):
        overview.keepable |= pupil.may_keep
        if pupil.school_class.archived:
            overview.archived.append(pupil.school_class)
        else:
            lesson = under_way().filter(school_class=pupil.school_class).only("room__code").first()
            overview.attended.append(AttendedClass(pupil, lesson, _to_do(pupil)))
    return overview


def _to_do(pupil: Pupil) -> list[tuple[Assignment, Mark]]:
    """What is due soonest comes first, and then what is overdue, so that old work hides nothing new."""
    to_do = ((assignment, mark) for assignment, mark in work_of(pupil, SETTABLE) if mark.to_do)
    return sorted(to_do, key=lambda work: work[0].is_due)
