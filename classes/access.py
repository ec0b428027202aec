"""Finding a class, pupil or assignment for a request. Anyone who may not see it gets a 404."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User
from accounts.visitors import signed_in
from classes.models import ApprovedTeacher, Assignment, Pupil, SchoolClass
from siteconfig.current import site_settings


@dataclass(frozen=True)
class Member:
    """A teacher or a pupil of a class."""

    school_class: SchoolClass
    player: User
    pupil: Pupil | None  # None for a teacher

    @property
    def teaches(self) -> bool:
        return self.pupil is None


def member_of(school_class: SchoolClass, player: User | None) -> Member | None:
    if player is None:
        return None
    pupil = school_class.pupils.filter(player=player).first()
    if pupil or school_class.teachers.filter(pk=player.pk).exists():
        return Member(school_class, player, pupil)
    return None


def find_member(request: HttpRequest, public_id: str) -> Member:
    return _require(request, get_object_or_404(SchoolClass, public_id=public_id))


def taught_class(request: HttpRequest, public_id: str) -> SchoolClass:
    return get_object_or_404(signed_in(request).classes_taught, public_id=public_id)


def taught_pupil(request: HttpRequest, public_id: str, pupil_id: int) -> Pupil:
    return get_object_or_404(taught_class(request, public_id).pupils.select_related("player"), pk=pupil_id)


def find_assignment(request: HttpRequest, public_id: str) -> tuple[Assignment, Member]:
    """A pupil finds only what is set for them and open."""
    assignment = get_object_or_404(Assignment.objects.select_related("school_class"), public_id=public_id)
    member = _require(request, assignment.school_class)
    if member.pupil and not (assignment.is_open and assignment.is_for(member.player)):
        raise Http404
    return assignment, member


def taught_assignment(request: HttpRequest, public_id: str) -> Assignment:
    assignment, member = find_assignment(request, public_id)
    if not member.teaches:
        raise Http404
    return assignment


def _require(request: HttpRequest, school_class: SchoolClass) -> Member:
    if member := member_of(school_class, signed_in(request)):
        return member
    raise Http404


def classes_of(player: User) -> QuerySet[SchoolClass]:
    taught, attended = player.classes_taught.values("pk"), player.class_places.values("school_class")
    return SchoolClass.objects.filter(Q(pk__in=taught) | Q(pk__in=attended))


def other_classes(teacher: User, school_class: SchoolClass) -> QuerySet[SchoolClass]:
    """Those that the teacher can give the same work, or move a pupil to."""
    return teacher.classes_taught.filter(archived=False).exclude(pk=school_class.pk).order_by("pk")


def pupils_known_to(player: User) -> QuerySet[Pupil]:
    """The pupils of the player's classes, whose accounts and names `accounts.privacy` lets the player see."""
    if player.is_private:  # a card's account teaches no class, and asks this on every page, so its query is cheaper
        return Pupil.objects.filter(school_class__pupils__player=player)
    return Pupil.objects.filter(school_class__in=classes_of(player))


def may_make_classes(player: User) -> bool:
    if player.is_private:
        return False
    return site_settings().anyone_may_teach or player.is_staff or ApprovedTeacher.objects.filter(player=player).exists()
