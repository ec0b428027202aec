"""What pupils have done for their assignments, as figures. `classes.marks` puts them into words."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Self

from django.db.models import BooleanField, Count, ExpressionWrapper, F, Q

from classes.models import Assignment, AssignmentEntry, DrillCount, FinalMark, Kind, LiveLesson, SchoolClass
from games.models import Ruling
from games.protocol import Status
from rooms.models import RoundEntry
from rooms.results import totals
from training.models import LessonProgress

DONE, UNFINISHED = "done", "unfinished"


class Progress(NamedTuple):
    """One pupil's work on one assignment. A pupil who has not started has none."""

    outcome: str  # DONE or UNFINISHED; for a puzzle, its game's `Status` or `Ruling.VOIDED`
    late: bool = False
    tries: int = 0  # attempts at a puzzle, drills answered, or rounds played
    solved: int = 0  # drills or rounds
    score: int = 0  # a solved puzzle's guesses or seconds, or a live lesson's points
    game: str = ""  # the public id of the latest game
    rounds: int = 0  # of a live lesson, including those that this pupil missed

    def closed(self) -> Self:
        """As it stands in the final marks, where no game is in play any more."""
        return self._replace(outcome=UNFINISHED) if self.outcome == Status.PLAYING else self


Rows = Iterator[tuple[int, int, Progress]]  # each with the ids of its assignment and its player


def current_progress(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    readers = {Kind.PUZZLE: _puzzles, Kind.LESSON: _lessons, Kind.DRILLS: _drills, Kind.LIVE: _live_lessons}
    for kind, read in readers.items():
        if of_kind := [assignment for assignment in assignments if assignment.kind == kind]:
            yield from read(of_kind, player_ids)


def final_progress(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    """The progress as it was when the class was archived."""
    marks = FinalMark.objects.filter(assignment__in=assignments, player__in=player_ids)
    for assignment_id, player_id, *figures in marks.values_list("assignment", "player", *Progress._fields):
        yield assignment_id, player_id, Progress(*figures)


def _puzzles(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    """A later attempt replaces an earlier one."""
    entries = AssignmentEntry.objects.filter(assignment__in=assignments, game__player__in=player_ids).annotate(
        late=ExpressionWrapper(Q(game__ended_at__gt=F("assignment__due_at")), BooleanField())
    )
    fields = ("game__player", "game__public_id", "game__status", "game__turn", "game__elapsed_ms", "game__ruling")
    rows = entries.order_by("pk").values_list("assignment", "late", *fields)
    counts_moves = {assignment.pk for assignment in assignments if assignment.game_type.move_count}
    latest: dict[tuple[int, int], Progress] = {}
    voided = Ruling.VOIDED.value  # looked up once, since the loop may run 20,000 times
    for pk, late, player_id, game, status, turn, ms, ruling in rows:
        tries = earlier.tries + 1 if (earlier := latest.get((pk, player_id))) else 1
        outcome = ruling if ruling == voided else status
        score = (turn if pk in counts_moves else (ms + 999) // 1000) if outcome == "won" else 0
        latest[pk, player_id] = Progress(outcome, bool(late), tries, 0, score, game)
    return ((pk, player_id, progress) for (pk, player_id), progress in latest.items())


def _lessons(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    """A lesson that was finished before it was set counts too."""
    by_lesson: dict[tuple[str, str], list[Assignment]] = {}
    for assignment in assignments:
        by_lesson.setdefault((assignment.game_key, assignment.lesson_slug), []).append(assignment)
    lessons = LessonProgress.objects.filter(player__in=player_ids, slug__in={slug for _key, slug in by_lesson})
    for player_id, game_key, slug, finished_at in lessons.values_list("player", "game_key", "slug", "finished_at"):
        for assignment in by_lesson.get((game_key, slug), ()):
            progress = Progress(DONE, finished_at > assignment.due_at) if finished_at else Progress(UNFINISHED)
            yield assignment.pk, player_id, progress


def _drills(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    by_id = {assignment.pk: assignment for assignment in assignments}
    counts = DrillCount.objects.filter(assignment__in=by_id, player__in=player_ids)
    rows = counts.values_list("assignment", "player", "done", "right", "finished_at")
    for pk, player_id, done, right, finished_at in rows:
        late = finished_at is not None and finished_at > by_id[pk].due_at
        yield pk, player_id, Progress(DONE if done >= by_id[pk].count else UNFINISHED, late, done, right)


def _live_lessons(assignments: Sequence[Assignment], player_ids: Collection[int]) -> Rows:
    by_room = dict(LiveLesson.objects.filter(assignment__in=assignments).values_list("room", "assignment"))
    wanted, held = set(player_ids), _rounds_held(assignments[0].school_class, by_room)
    for (room_id, player_id), total in totals(by_room).items():
        if player_id in wanted:
            rounds = max(held.get(room_id, 0), total.rounds)
            progress = Progress(DONE, False, total.rounds, total.solved, total.points, total.last_game, rounds)
            yield by_room[room_id], player_id, progress


def _rounds_held(school_class: SchoolClass, room_ids: Collection[int]) -> dict[int, int]:
    """By the room's id. A round that only teachers and computers played was a demonstration, and does not count."""
    entries = RoundEntry.objects.filter(seat__room__in=room_ids, seat__player__isnull=False, rank__isnull=False)
    of_pupils = entries.exclude(seat__player__in=school_class.teachers.all())
    return dict(of_pupils.values_list("seat__room").annotate(Count("round", distinct=True)))
