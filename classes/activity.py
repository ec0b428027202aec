"""Who is stuck: what each pupil is doing now, in an assignment or a live lesson."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import TextChoices
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classes.marks import Mark, State, roster_of
from classes.models import Assignment, AssignmentEntry, DrillCount, Kind, LiveLesson, Pupil
from rooms.formats import format_of
from rooms.models import EntryStatus, Seat
from rooms.state import RoomState
from training.models import LessonProgress

STUCK_AFTER = timedelta(minutes=3)
STUCK_IN_ROUND = timedelta(minutes=2)  # or half of a shorter round
STUCK_AFTER_WRONG = 3  # drills, if most of the pupil's answers were wrong


class Stage(TextChoices):
    """In the order of the page. The value is also the group's CSS class."""

    STUCK = "stuck", gettext_lazy("Stuck")
    NOT_BEGUN = "not-begun", gettext_lazy("Not started")
    WORKING = "working", gettext_lazy("Working")
    DONE = "done", gettext_lazy("Done")


class Activity(NamedTuple):
    stage: Stage
    board: str = ""  # the address of what the pupil is looking at
    moved_at: datetime | None = None  # when they last made progress
    note: str = ""

    @property
    def quiet_since(self) -> datetime | None:
        is_quiet = self.moved_at and timezone.now() - self.moved_at >= timedelta(minutes=1)
        return self.moved_at if is_quiet and self.stage == Stage.STUCK else None


class PupilRow(NamedTuple):
    pupil: Pupil
    label: str
    activity: Activity
    mark: Mark | None = None


Groups = list[tuple[Stage, list[PupilRow]]]


def assignment_activity(assignment: Assignment, marks: Iterable[tuple[Pupil, str, Mark]]) -> Groups:
    """It takes what `marks_for` gives."""
    under_way = {player_id: activity for _pk, player_id, activity in work_under_way([assignment])}
    rows = []
    for pupil, label, mark in marks:
        if mark.finished and not mark.may_retry:
            activity = Activity(Stage.DONE)
        elif mark.state == State.BEGUN and assignment.school_class.archived:
            activity = Activity(Stage.STUCK)
        else:
            activity = under_way.get(pupil.player_id, Activity(Stage.NOT_BEGUN))
        rows.append(PupilRow(pupil, label, activity, mark))
    return _grouped(rows)


def work_under_way(assignments: Sequence[Assignment]) -> Iterator[tuple[int, int, Activity]]:
    """Work that is begun and not finished, each with the ids of its assignment and its player."""
    assignments = [each for each in assignments if each.is_open and not each.school_class.archived]
    for kind, read in ((Kind.PUZZLE, _puzzles), (Kind.DRILLS, _drills), (Kind.LESSON, _lessons)):
        if of_kind := [each for each in assignments if each.kind == kind]:
            yield from read(of_kind)


def _puzzles(assignments: Sequence[Assignment]) -> Iterator[tuple[int, int, Activity]]:
    entries = AssignmentEntry.objects.filter(assignment__in=assignments, game__ended_at=None)
    fields = ("assignment", "game__player", "game__public_id", Coalesce("last_move_at", "game__created_at"))
    for pk, player_id, game, moved_at in entries.values_list(*fields):
        yield pk, player_id, _at_work(reverse("games:game", args=[game]), moved_at)


def _drills(assignments: Sequence[Assignment]) -> Iterator[tuple[int, int, Activity]]:
    public_ids = {each.pk: each.public_id for each in assignments}
    counts = DrillCount.objects.filter(assignment__in=assignments, finished_at=None)
    for count in counts.select_related("attempt").defer("attempt__position", "attempt__solution"):
        attempt, wrong = count.attempt, count.done - count.right
        times = (count.opened_at, attempt and attempt.created_at, attempt and attempt.answered_at)
        board = reverse("classes:drill", args=[public_ids[count.assignment_id], count.pk]) if attempt else ""
        activity = _at_work(board, max((time for time in times if isinstance(time, datetime)), default=None))
        if wrong >= STUCK_AFTER_WRONG and wrong > count.right:
            activity = activity._replace(stage=Stage.STUCK, note=_("%(count)d wrong") % {"count": wrong})
        yield count.assignment_id, count.player_id, activity


def _lessons(assignments: Sequence[Assignment]) -> Iterator[tuple[int, int, Activity]]:
    """A lesson that was left unfinished before it was set has not been begun."""
    pupils = Pupil.objects.filter(school_class=assignments[0].school_class_id).values("player")
    slugs = {each.lesson_slug for each in assignments}
    for progress in LessonProgress.objects.filter(player__in=pupils, slug__in=slugs, finished_at=None):
        for each in assignments:
            is_its = (each.game_key, each.lesson_slug) == (progress.game_key, progress.slug)
            if is_its and progress.player_id and progress.updated_at >= each.opening and (lesson := each.lesson):
                position = next((at + 1 for at in range(len(lesson.exercises)) if not progress.has_solved(at)), 1)
                board = f"{lesson.get_absolute_url()}?position={position}#try"
                yield each.pk, progress.player_id, _at_work(board, progress.updated_at)


def lesson_activity(lesson: LiveLesson, state: RoomState) -> Groups:
    """Of the room's latest round. The page may be on the projector, so it does not say who was wrong."""
    seats = {seat.player_id: seat for seat in state.seats}
    roster = roster_of(lesson.school_class)
    return _grouped(PupilRow(pupil, label, _in_round(state, seats.get(pupil.player_id))) for pupil, label in roster)


def _in_round(state: RoomState, seat: Seat | None) -> Activity:
    entry = state.entries.get(seat.pk) if seat else None
    if not (entry and state.round):
        return Activity(Stage.NOT_BEGUN, note=_("Waiting for a round") if seat and seat.is_in else _("Has not joined"))
    if entry.status == EntryStatus.STOPPED:
        return Activity(Stage.STUCK, entry.game_url or "", note=_("Not finished"))
    if entry.status != EntryStatus.PLAYING:
        return Activity(Stage.DONE, entry.game_url or "")
    starts_at = state.round.starts_at
    board = (
        (entry.game_url or "") if format_of(state.room).has_games else reverse("rooms:screen", args=[state.room.code])
    )
    patience = min(STUCK_IN_ROUND, (state.round.limit_at - starts_at) / 2)
    return _at_work(board, starts_at + timedelta(milliseconds=entry.elapsed_ms), patience)


def _at_work(board: str, moved_at: datetime | None, patience: timedelta = STUCK_AFTER) -> Activity:
    is_stuck = moved_at is None or timezone.now() - moved_at >= patience
    return Activity(Stage.STUCK if is_stuck else Stage.WORKING, board, moved_at)


def _grouped(rows: Iterable[PupilRow]) -> Groups:
    rows = list(rows)
    return [(stage, [row for row in rows if row.activity.stage == stage]) for stage in Stage]
