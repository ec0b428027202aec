"""Setting many assignments at once, moving them past a holiday, and dropping those that have not opened."""

from collections.abc import Collection, Sequence
from datetime import date

from django.utils import timezone

from classes.models import SETTABLE, Assignment, Kind, SchoolClass
from classes.schedule import clear_holiday
from classes.services.assignments import add_to_class, set_puzzle
from classes.services.transactions import class_transaction, classes_transaction


def set_unit(*, assignments: Sequence[Assignment], classes: Sequence[SchoolClass]) -> int:
    """Give each class a copy of those that it does not have already, as it may after Back. Returns how many in all."""
    for each in assignments:
        if each.kind == Kind.PUZZLE and each.spec is None:
            set_puzzle(assignment=each, puzzle=each.game_type.puzzle(each.level_info))
    added = 0
    with classes_transaction(classes):
        for school_class in classes:
            present = {_identity(each) for each in school_class.assignments.filter(for_everyone=True)}
            new = [each.copy_for(school_class) for each in assignments if _identity(each) not in present]
            add_to_class(school_class, new)
            added += len(new)
    return added


def _identity(assignment: Assignment) -> tuple[object, ...]:
    work = (assignment.kind, assignment.game_key, assignment.level, assignment.lesson_slug, assignment.pattern)
    answer = str(assignment.shared_spec) if assignment.chosen else ""
    return (*work, assignment.count, answer, assignment.title, assignment.due_at.timestamp())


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
