"""Assignments week by week: a unit's or a class's, moved to a date or past a holiday. Nothing here is saved."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import groupby
from typing import NamedTuple

from django.utils import timezone

from classes.models import Assignment, Kind, SchoolClass
from training.registry import UNITS
from training.units import DrillsPart, LessonPart, Part, PuzzlePart, Week

WEEK = timedelta(weeks=1)
END_OF_DAY = time(23, 59)


class Item(NamedTuple):
    key: str  # names it in the form, for leaving it out
    assignment: Assignment
    kept: bool = True


@dataclass(frozen=True)
class ScheduledWeek:
    """The assignments that open in one week. With none, it is a gap, which may be several weeks long."""

    number: int
    items: Sequence[Item] = ()
    length: int = 1
    kept: bool = True

    @property
    def key(self) -> str:
        return f"week-{self.number}"

    @property
    def opening(self) -> datetime:
        return min(item.assignment.opening for item in self.items)

    @property
    def due_at(self) -> datetime:
        return max(item.assignment.due_at for item in self.items)

    @property
    def times_differ(self) -> bool:
        return len({(item.assignment.opening, item.assignment.due_at) for item in self.items}) > 1

    @property
    def notes(self) -> list[Week]:
        return notes_on(item.assignment for item in self.items)


Schedule = list[ScheduledWeek]


def notes_on(assignments: Iterable[Assignment]) -> list[Week]:
    """The weeks of units that these assignments came from, each once."""
    weeks = dict.fromkeys((each.game_key, each.week) for each in assignments)
    return [UNITS[game_key][number - 1] for game_key, number in weeks if number]


def next_weekday(weekday: int) -> date:
    """Today, if it is that day of the week."""
    today = timezone.localdate()
    return today + timedelta(days=(weekday - today.weekday()) % 7)


def midnight(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time()))


def of_unit(game_key: str) -> Schedule:
    """A game's unit from next Monday. Its puzzles have a level, and get the rest when they are set."""
    schedule = []
    for number, week in enumerate(UNITS[game_key], start=1):
        first_day = next_weekday(0) + (number - 1) * WEEK
        due_at = timezone.make_aware(datetime.combine(first_day + timedelta(days=6), END_OF_DAY))
        shared = {"game_key": game_key, "week": number, "opens_at": midnight(first_day), "due_at": due_at}
        items = [
            Item(f"{number}-{place}", Assignment(**shared, **_fields_of(part)))
            for place, part in enumerate(week.parts, start=1)
        ]
        schedule.append(ScheduledWeek(number, items))
    return schedule


def _fields_of(part: Part) -> dict[str, object]:
    match part:
        case LessonPart(slug):
            return {"kind": Kind.LESSON, "lesson_slug": slug}
        case DrillsPart(count, pattern):
            return {"kind": Kind.DRILLS, "count": count, "pattern": str(pattern)}
        case PuzzlePart(level):
            return {"kind": Kind.PUZZLE, "level": level}


def of_assignments(assignments: Iterable[Assignment]) -> Schedule:
    """The weeks are counted from the day on which the first one opens."""
    ordered = sorted(assignments, key=lambda each: (each.opening, each.pk))

    def week_of(assignment: Assignment) -> int:
        return (timezone.localdate(assignment.opening) - timezone.localdate(ordered[0].opening)) // WEEK + 1

    schedule: Schedule = []
    for number, group in groupby(ordered, week_of):
        if schedule and (gap := number - schedule[-1].number - 1):
            schedule.append(ScheduledWeek(number - gap, length=gap))
        schedule.append(ScheduledWeek(number, [Item(each.public_id, each) for each in group]))
    return schedule


def moved(schedule: Schedule, school_class: SchoolClass, starts_on: date, left_out: Collection[str]) -> Schedule:
    """Copies for a class, from that day. When a whole week is left out, the later ones move up."""
    offset = starts_on - timezone.localdate(schedule[0].opening)
    weeks = []
    for week in schedule:
        items = []
        for key, original, _kept in week.items:
            copy = original.copy_for(school_class)
            opens_at = original.opens_at or midnight(timezone.localdate(original.opening))
            copy.opens_at, copy.due_at = _later(opens_at, offset), _later(original.due_at, offset)
            items.append(Item(key, copy, kept=key not in left_out))
        weeks.append(replace(week, items=items, kept=week.key not in left_out))
        if week.key in left_out:
            offset -= week.length * WEEK
    return weeks


def clear_holiday(assignments: Iterable[Assignment], first_day: date, weeks: int) -> list[Assignment]:
    """Move what opens or is due from that day on, by just enough whole weeks. Returns the assignments that moved.

    A holiday that is clear already moves nothing, so asking twice does no harm. What has opened stays open.
    """
    start = midnight(first_day)
    affected = [each for each in assignments if each.due_at >= start]
    unopened = [each for each in affected if each.opening >= start and not each.is_open]
    times = [each.due_at for each in affected] + [each.opening for each in unopened]
    clear_weeks = (timezone.localdate(min(times)) - first_day) // WEEK if times else weeks
    if clear_weeks >= weeks:
        return []
    offset = (weeks - clear_weeks) * WEEK
    for assignment in affected:
        assignment.due_at = _later(assignment.due_at, offset)
    for assignment in unopened:
        assignment.opens_at = _later(assignment.opening, offset)
    return affected


def _later(moment: datetime, offset: timedelta) -> datetime:
    """Adding to a local time keeps the hour on the clock when summer time begins or ends."""
    return timezone.localtime(moment) + offset
