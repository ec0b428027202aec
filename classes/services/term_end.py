"""The end of a term: archiving a class, opening it again, and deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from classes.marks import assignments_of
from classes.models import FinalMark, SchoolClass
from classes.progress import current_progress
from classes.services import cards, live
from classes.services.transactions import class_transaction
from rooms.models import Room


def archive_class(*, school_class: SchoolClass) -> None:
    """The marks are copied, because the lessons, games and rooms that they come from can still change."""
    with _holding_pupils_and_class(school_class):
        still_open = SchoolClass.objects.filter(pk=school_class.pk, archived=False)
        if not still_open.update(archived=True, archived_at=timezone.now()):
            return
        players = list(school_class.pupils.values_list("player", flat=True))
        players += school_class.former_pupils.values_list("player", flat=True)
        FinalMark.objects.bulk_create(
            FinalMark(assignment_id=assignment_id, player_id=player_id, **progress.closed()._asdict())
            for assignment_id, player_id, progress in current_progress(assignments_of(school_class), players)
        )
    for lesson in school_class.live_lessons.filter(ended=False).select_related("room"):
        live.end_lesson(lesson=lesson)


def reopen_class(*, school_class: SchoolClass) -> None:
    with class_transaction(school_class, even_archived=True):
        SchoolClass.objects.filter(pk=school_class.pk).update(archived=False, archived_at=None)
        FinalMark.objects.filter(assignment__school_class=school_class).delete()


@transaction.atomic
def delete_class(*, school_class: SchoolClass) -> None:
    """The cards stop working at once. Their accounts and the rooms take a while to delete, so they follow on commit."""
    cards.sign_out(school_class.pupils.all())
    with class_transaction(school_class, even_archived=True):
        holders = list(school_class.pupils.with_cards().values_list("player", flat=True))
        rooms = list(Room.objects.filter(live_lesson__school_class=school_class))
        SchoolClass.objects.filter(pk=school_class.pk).delete()
    transaction.on_commit(lambda: live.delete_rooms(rooms), robust=True)
    transaction.on_commit(lambda: cards.delete_loose_accounts(holders), robust=True)


def stop_teaching(*, teacher: User) -> None:
    """As a teacher's account is deleted, delete each class that has no other teacher to look after its cards."""
    for school_class in teacher.classes_taught.order_by("pk"):
        with _holding_pupils_and_class(school_class):
            if not school_class.teachers.exclude(pk=teacher.pk).exists():
                delete_class(school_class=school_class)


@contextmanager
def _holding_pupils_and_class(school_class: SchoolClass) -> Iterator[None]:
    """Players are always locked before a class, and in the order of their ids."""
    with transaction.atomic():
        present, former = school_class.pupils.values("player"), school_class.former_pupils.values("player")
        pupils = User.objects.filter(Q(pk__in=present) | Q(pk__in=former)).order_by("pk")
        list(pupils.select_for_update(no_key=True).values_list("pk"))
        with class_transaction(school_class, even_archived=True):
            yield
