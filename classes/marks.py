"""How each pupil stands with each assignment, in a few queries however many there are."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, F, Q
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classes.models import Assignment, DrillCount, Entry, ExtraTry, Kind, LiveLesson, Pupil, SchoolClass
from games.models import Ruling
from games.protocol import Status
from rooms.results import totals
from training.models import LessonProgress


class State(StrEnum):
    """Also a CSS class."""

    UNSTARTED = "unstarted"
    BEGUN = "begun"
    DONE = "done"
    SOLVED = "solved"


FINISHED = (State.DONE, State.SOLVED)


class Mark(NamedTuple):
    state: State
    text: str
    late: bool = False
    game: str = ""  # the public id of the latest
    may_retry: bool = False

    @property
    def finished(self) -> bool:
        return self.state in FINISHED

    @property
    def in_play(self) -> bool:
        return bool(self.game) and not self.finished

    @property
    def to_do(self) -> bool:
        return self.may_retry or not self.finished


Found = Iterator[tuple[tuple[int, int], Mark]]  # by the ids of the assignment and the player


class Marks:
    def __init__(self, assignments: Sequence[Assignment], player_ids: Collection[int]) -> None:
        self.assignments = assignments
        self._found: dict[tuple[int, int], Mark] = {}
        readers = {Kind.PUZZLE: _puzzles, Kind.LESSON: _lessons, Kind.DRILLS: _drills, Kind.LIVE: _live_lessons}
        for kind, read in readers.items():
            if of_kind := {assignment.pk: assignment for assignment in assignments if assignment.kind == kind}:
                self._found.update(read(of_kind, player_ids))
        unstarted, absent = Mark(State.UNSTARTED, _("Not started")), Mark(State.UNSTARTED, _("Did not play"))
        self._blanks = {each.pk: absent if each.kind == Kind.LIVE else unstarted for each in assignments}

    def row(self, player_id: int) -> list[Mark]:
        """One for each assignment."""
        return [self._found.get((pk, player_id), blank) for pk, blank in self._blanks.items()]

    def finished_counts(self) -> Counter[int]:
        """By the assignment's id."""
        return Counter(pk for (pk, _player), mark in self._found.items() if mark.state in FINISHED)


def assignments_of(school_class: SchoolClass) -> list[Assignment]:
    return list(school_class.assignments.defer("spec", "shared_spec").order_by("due_at", "pk"))


def mark_of(assignment: Assignment, player_id: int) -> Mark:
    return Marks([assignment], [player_id]).row(player_id)[0]


def roster_of(school_class: SchoolClass) -> list[tuple[Pupil, str]]:
    """Each pupil with their number or, if only that tells them from a namesake, their username."""
    pupils = list(school_class.pupils.select_related("player"))
    names = Counter(pupil.name for pupil in pupils)
    return [(pupil, pupil.number or (pupil.player.username if names[pupil.name] > 1 else "")) for pupil in pupils]


def _puzzles(assignments: dict[int, Assignment], player_ids: Collection[int]) -> Found:
    """A later attempt replaces an earlier one."""
    entries = Entry.objects.filter(assignment__in=assignments, game__player__in=player_ids).annotate(
        late=ExpressionWrapper(Q(game__ended_at__gt=F("assignment__due_at")), BooleanField())
    )
    fields = ("game__player", "game__public_id", "game__status", "game__turn", "game__elapsed_ms", "game__ruling")
    extra = set(ExtraTry.objects.filter(assignment__in=assignments).values_list("assignment", "player"))
    by_guesses = {pk: assignment.game_type.counts_guesses for pk, assignment in assignments.items()}
    language, tries = get_language(), Counter[tuple[int, int]]()
    for pk, late, player_id, game, status, turn, ms, ruling in entries.order_by("pk").values_list(
        "assignment", "late", *fields
    ):
        key = pk, player_id
        tries[key] += 1
        score = (turn if by_guesses[pk] else (ms + 999) // 1000) if status == "won" else 0
        state, text = _puzzle_words(language, status, ruling, score, by_guesses[pk], tries[key], late)
        yield key, Mark(state, text, bool(late), game, key in extra)


@lru_cache(maxsize=4096)  # translating takes longer than the rest of a cell
def _puzzle_words(
    language: str, status: str, ruling: str, score: int, by_guesses: bool, tries: int, late: bool
) -> tuple[State, str]:
    if ruling == Ruling.VOIDED:
        state, text = State.DONE, str(Ruling.VOIDED.label)
    elif status == Status.WON and by_guesses:
        state, text = State.SOLVED, ngettext("Solved in %(count)d guess", "Solved in %(count)d guesses", score)
    elif status == Status.WON:
        state, text = State.SOLVED, _("Solved in %(count)d s")
    elif status == Status.PLAYING:
        state, text = State.BEGUN, str(Status.PLAYING.label)
    else:
        state, text = State.DONE, _("Not solved") if status == Status.LOST else str(Status.GAVE_UP.label)
    text %= {"count": score}
    return state, _late_or_not(
        _("%(mark)s, attempt %(number)d") % {"mark": text, "number": tries} if tries > 1 else text, late
    )


def _lessons(assignments: dict[int, Assignment], player_ids: Collection[int]) -> Found:
    """One that was finished before it was set counts."""
    by_lesson: dict[tuple[str, str], list[Assignment]] = {}
    for assignment in assignments.values():
        by_lesson.setdefault((assignment.game_key, assignment.lesson_slug), []).append(assignment)
    done = {late: Mark(State.DONE, _late_or_not(_("Done"), late), late) for late in (False, True)}
    begun = Mark(State.BEGUN, _("Not finished"))
    progress = LessonProgress.objects.filter(player__in=player_ids, slug__in={slug for _key, slug in by_lesson})
    for player_id, game_key, slug, finished_at in progress.values_list("player", "game_key", "slug", "finished_at"):
        for assignment in by_lesson.get((game_key, slug), ()):
            yield (assignment.pk, player_id), done[finished_at > assignment.due_at] if finished_at else begun


def _drills(assignments: dict[int, Assignment], player_ids: Collection[int]) -> Found:
    counts = DrillCount.objects.filter(assignment__in=assignments, player__in=player_ids).annotate(
        late=ExpressionWrapper(Q(finished_at__gt=F("assignment__due_at")), BooleanField())
    )
    language = get_language()
    for pk, player_id, done, right, late in counts.values_list("assignment", "player", "done", "right", "late"):
        yield (pk, player_id), _drills_mark(language, assignments[pk].count, done, right, bool(late))


@lru_cache(maxsize=4096)
def _drills_mark(language: str, count: int, done: int, right: int, late: bool) -> Mark:
    figures = {"count": count, "done": done, "right": right}
    if done < count:
        return Mark(State.BEGUN, _("%(done)d of %(count)d done") % figures)
    return Mark(State.DONE, _late_or_not(_("%(right)d of %(count)d right") % figures, late), late)


def _live_lessons(assignments: dict[int, Assignment], player_ids: Collection[int]) -> Found:
    by_room = dict(LiveLesson.objects.filter(assignment__in=assignments).values_list("room", "assignment"))
    language, wanted = get_language(), set(player_ids)
    for (room_id, player_id), total in totals(by_room).items():
        if player_id in wanted:
            text = _points(language, total.points, total.solved, total.rounds)
            yield (by_room[room_id], player_id), Mark(State.DONE, text, game=total.last_game)


@lru_cache(maxsize=4096)
def _points(language: str, points: int, solved: int, rounds: int) -> str:
    words = ngettext(
        "%(points)d point, %(solved)d of %(rounds)d solved",
        "%(points)d points, %(solved)d of %(rounds)d solved",
        points,
    )
    return words % {"points": points, "solved": solved, "rounds": rounds}


def _late_or_not(text: str, late: bool) -> str:
    return _("%(mark)s (late)") % {"mark": text} if late else text
