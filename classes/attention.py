"""What needs a class's teacher today, for the top of the class's page."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from classes.activity import Stage, work_under_way
from classes.marks import Marks, assignments_of
from classes.models import Assignment, Kind, Pupil, SchoolClass

STILL_THERE = timedelta(hours=1)  # a pupil who has been stuck for longer has probably left the computer
OVERDUE_FOR = timedelta(weeks=1)  # after this, missing work is left to the marks
MOST_SHOWN = 5


class Concern(NamedTuple):
    assignment: Assignment
    stuck: list[Pupil]
    unfinished: int  # 0 unless it is due by tomorrow


class Attention(NamedTuple):
    concerns: list[Concern]  # those with someone stuck come first
    not_signed_in: list[Pupil]
    has_work_ahead: bool


def attention_for(school_class: SchoolClass, pupils: Sequence[Pupil]) -> Attention:
    now = timezone.now()
    work = [each for each in assignments_of(school_class) if each.kind != Kind.LIVE]
    current = [each for each in work if each.is_open and each.due_at > now - OVERDUE_FOR]
    stuck = {
        (pk, player_id)
        for pk, player_id, activity in work_under_way(current)
        if activity.stage == Stage.STUCK and activity.moved_at and now - activity.moved_at < STILL_THERE
    }
    concerns, tomorrow = [], timezone.localdate() + timedelta(days=1)
    for assignment, marks in zip(current, Marks(current, pupils).columns(), strict=True):
        to_do = [pupil for pupil, mark in zip(pupils, marks, strict=True) if mark.to_do]
        stuck_here = [pupil for pupil in to_do if (assignment.pk, pupil.player_id) in stuck]
        unfinished = len(to_do) if timezone.localdate(assignment.due_at) <= tomorrow else 0
        if stuck_here or unfinished:
            concerns.append(Concern(assignment, stuck_here, unfinished))
    concerns.sort(key=lambda concern: (not concern.stuck, abs(concern.assignment.due_at - now)))
    not_signed_in = [pupil for pupil in pupils if pupil.code and not pupil.player.last_login]
    return Attention(concerns[:MOST_SHOWN], not_signed_in, any(each.due_at > now for each in work))
