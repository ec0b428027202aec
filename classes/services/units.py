"""Setting many assignments at once, moving them past a holiday, and dropping those that have not opened."""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classes.models import SETTABLE, Assignment, Kind, SchoolClass
from classes.schedule import clear_holiday
from classes.services.assignments import add_to_class, set_puzzle
from classes.services.transactions import class_transaction, classes_transaction
from common.refusal import Refusal, gettext_noop


class Again(TextChoices):
    """What to do with work that a class has ahead of it already, on other dates."""

    MOVE = "move", _("Move it to the new dates. What is open stays open.")
    ADD = "add", _("Set it a second time.")


class AlreadySet(Refusal):
    """The teacher has to choose one of `Again`."""


class Changes(NamedTuple):
    added: int
    moved: int


def set_unit(*, assignments: Sequence[Assignment], classes: Sequence[SchoolClass], again: str) -> Changes:
    """Give each class a copy of those that it does not have for the same time, as it may after Back."""
    for each in assignments:
        if each.kind == Kind.PUZZLE and each.spec is None:
            set_puzzle(assignment=each, puzzle=each.game_type.puzzle(each.level_info))
    with classes_transaction(classes):
        changes = [_set_for_class(school_class, assignments, again) for school_class in classes]
    return Changes(sum(each.added for each in changes), sum(each.moved for each in changes))


def _set_for_class(school_class: SchoolClass, assignments: Sequence[Assignment], again: str) -> Changes:
    ahead = school_class.assignments.filter(for_everyone=True, due_at__gt=timezone.now()).order_by("due_at", "pk")
    present, wanted = set(map(_work_and_time, ahead)), set(map(_work_and_time, assignments))
    on_other_dates = [each for each in ahead if _work_and_time(each) not in wanted and again != Again.ADD]
    added, moved = [], []
    for new in (each for each in assignments if _work_and_time(each) not in present):
        if old := next((each for each in on_other_dates if _work(each) == _work(new)), None):
            on_other_dates.remove(old)
            old.opens_at, old.due_at = old.opens_at if old.is_open else new.opens_at, new.due_at
            moved.append(old)
        else:
            added.append(new.copy_for(school_class))
    if moved and again != Again.MOVE:
        raise AlreadySet(
            gettext_noop("“%(name)s” has some of this work on other dates. Choose what to do with it."),
            name=school_class.name,
        )
    Assignment.objects.bulk_update(moved, ["opens_at", "due_at"], batch_size=100)
    add_to_class(school_class, added)
    return Changes(len(added), len(moved))


def _work(assignment: Assignment) -> tuple[object, ...]:
    work = (assignment.kind, assignment.game_key, assignment.level, assignment.lesson_slug, assignment.pattern)
    answer = str(assignment.shared_spec) if assignment.chosen else ""
    return (*work, assignment.count, answer, assignment.title, assignment.week)


def _work_and_time(assignment: Assignment) -> tuple[object, ...]:
    return (*_work(assignment), assignment.due_at.timestamp())


def move_past_holiday(*, classes: Sequence[SchoolClass], first_day: date, weeks: int) -> int:
    """Returns how many assignments moved."""
    moved: list[Assignment] = []
    with classes_transaction(classes):
        for school_class in classes:
            moved += clear_holiday(school_class.assignments.filter(kind__in=SETTABLE), first_day, weeks)
        Assignment.objects.bulk_update(moved, ["opens_at", "due_at"], batch_size=100)
    return len(moved)


def drop_unopened(*, school_class: SchoolClass, public_ids: Collection[str]) -> int:
    """One that has opened may have marks, so it stays. Returns how many were deleted."""
    with class_transaction(school_class):
        unopened = school_class.assignments.filter(public_id__in=public_ids, opens_at__gt=timezone.now())
        _total, by_model = unopened.delete()
    return by_model.get(Assignment._meta.label, 0)
