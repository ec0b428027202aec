"""Each pupil's mark for each assignment, in words and as a score. The number of queries does not grow with either."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classes.models import Assignment, ExtraAttempt, FormerPupil, Kind, Pupil, SchoolClass
from classes.progress import UNFINISHED, Progress, current_progress, final_progress
from classes.scores import score_of
from games.models import Ruling
from games.protocol import AnyGameType, Status
from games.registry import GAME_TYPES

AnyPupil = Pupil | FormerPupil


class State(StrEnum):
    """How far a pupil is. The value is also the mark's CSS class."""

    UNSET = "unset"  # it is for other pupils, or for a time when this one was not in the class
    WAITING = "waiting"  # it opens later
    UNSTARTED = "unstarted"
    BEGUN = "begun"
    DONE = "done"
    SOLVED = "solved"


FINISHED = (State.DONE, State.SOLVED)


class Mark(NamedTuple):
    state: State
    text: str
    late: bool = False
    game: str = ""  # the public id of the pupil's latest game
    may_retry: bool = False
    score: int | None = None  # from 0 to 100, once the work is finished or due

    @property
    def is_set(self) -> bool:
        return self.state not in (State.UNSET, State.WAITING)

    @property
    def finished(self) -> bool:
        return self.state in FINISHED

    @property
    def in_play(self) -> bool:
        return bool(self.game) and not self.finished

    @property
    def to_do(self) -> bool:
        return self.is_set and (self.may_retry or not self.finished)


class Tally(NamedTuple):
    finished: int
    set_for: int


class Marks:
    """The marks of some pupils for some assignments, all of one class."""

    def __init__(self, assignments: Sequence[Assignment], pupils: Collection[AnyPupil]) -> None:
        self.assignments = assignments
        self._unopened = {each.pk for each in assignments if not each.is_open}
        self._due = {each.pk for each in assignments if each.due_at <= each.school_class.now()}
        self._begun = _marks_of_begun_work(assignments, [pupil.player_id for pupil in pupils])
        for_some = [each for each in assignments if not each.for_everyone]
        chosen = Assignment.players.through.objects.filter(assignment__in=for_some)
        self._chosen = set(chosen.values_list("assignment", "user")) if for_some else set()
        self._unset, self._waiting = Mark(State.UNSET, _("Not set")), Mark(State.WAITING, _("Not open yet"))
        self._unstarted = Mark(State.UNSTARTED, _("Not started"), score=0)
        self._absent = Mark(State.UNSTARTED, _("Did not play"), score=0)
        self._rows = {pupil.player_id: [self._mark(each, pupil) for each in assignments] for pupil in pupils}

    def row(self, pupil: AnyPupil) -> list[Mark]:
        """The pupil's marks, in the order of the assignments."""
        return self._rows[pupil.player_id]

    def columns(self) -> list[list[Mark]]:
        """All the marks of each assignment."""
        return [[row[index] for row in self._rows.values()] for index in range(len(self.assignments))]

    def tallies(self) -> dict[int, Tally]:
        """By the assignment's id."""
        return {
            assignment.pk: Tally(sum(mark.finished for mark in marks), sum(mark.is_set for mark in marks))
            for assignment, marks in zip(self.assignments, self.columns(), strict=True)
        }

    def _mark(self, assignment: Assignment, pupil: AnyPupil) -> Mark:
        key = (assignment.pk, pupil.player_id)
        left_at = pupil.moved_at if type(pupil) is FormerPupil else None
        if not (assignment.for_everyone or key in self._chosen) or (left_at and left_at < assignment.opening):
            return self._unset
        if assignment.pk in self._unopened:
            return self._waiting
        came_later = pupil.joined_at and pupil.joined_at > assignment.due_at
        # A lesson that the pupil finished for their former class would otherwise score in this one too.
        if came_later and assignment.kind == Kind.LESSON:
            return self._unset
        mark = self._begun.get(key)
        if mark and mark.state in FINISHED:
            return mark
        was_away = came_later or any(left < assignment.due_at.timestamp() < back for left, back in pupil.excused)
        if (was_away and not mark) or (left_at and left_at < assignment.due_at):
            return self._unset
        mark = mark or (self._absent if assignment.kind == Kind.LIVE else self._unstarted)
        return mark if assignment.pk in self._due and not was_away else mark._replace(score=None)


def assignments_of(school_class: SchoolClass) -> list[Assignment]:
    return list(_listed(school_class))


def work_of(pupil: AnyPupil, kinds: Iterable[Kind] = Kind) -> list[tuple[Assignment, Mark]]:
    """What is open and set for a pupil, in the order in which it is due. A pupil may be shown nothing else."""
    assignments = list(_listed(pupil.school_class).filter(kind__in=kinds).exclude(opens_at__gt=timezone.now()))
    marks = Marks(assignments, [pupil]).row(pupil)
    return [(assignment, mark) for assignment, mark in zip(assignments, marks, strict=True) if mark.is_set]


def marks_for(assignment: Assignment) -> list[tuple[Pupil, str, Mark]]:
    """The pupils whom an assignment is for, each with their label and mark."""
    roster = roster_of(assignment.school_class)
    marks = Marks([assignment], [pupil for pupil, _label in roster])
    rows = ((pupil, label, marks.row(pupil)[0]) for pupil, label in roster)
    return [(pupil, label, mark) for pupil, label, mark in rows if mark.state != State.UNSET]


def roster_of(school_class: SchoolClass) -> list[tuple[Pupil, str]]:
    """Each pupil with a label: their number or, if they have none and share a name with another, their username."""
    pupils = list(school_class.pupils.select_related("player"))
    names = Counter(pupil.name for pupil in pupils)
    return [(pupil, pupil.number or (pupil.player.username if names[pupil.name] > 1 else "")) for pupil in pupils]


def _listed(school_class: SchoolClass) -> QuerySet[Assignment]:
    return school_class.assignments.defer("spec", "shared_spec").order_by("due_at", "pk")


def _marks_of_begun_work(assignments: Sequence[Assignment], player_ids: list[int]) -> dict[tuple[int, int], Mark]:
    """By the ids of the assignment and the player. Each has the score that the work has earned so far."""
    final = bool(assignments) and assignments[0].school_class.archived
    rows = list((final_progress if final else current_progress)(assignments, player_ids))
    played = set() if final else {pk for pk, _player_id, progress in rows if progress.game}
    extra_attempts = _extra_attempts(played) if played else set()
    about = {each.pk: (get_language(), each.kind, each.game_key, each.count) for each in assignments}
    marks = {}
    for pk, player_id, progress in rows:
        state, text, score = _judge(*about[pk], progress._replace(game=""))
        marks[pk, player_id] = Mark(state, text, progress.late, progress.game, (pk, player_id) in extra_attempts, score)
    return marks


def _extra_attempts(assignment_ids: Collection[int]) -> set[tuple[int, int]]:
    return set(ExtraAttempt.objects.filter(assignment__in=assignment_ids).values_list("assignment", "player"))


@lru_cache(maxsize=4096)  # translating takes longer than the rest of a cell
def _judge(language: str, kind: str, game_key: str, count: int, progress: Progress) -> tuple[State, str, int]:
    """The state, text and score of a mark. `language` is the active one, and is here for the cache's sake."""
    outcome, late, tries, solved, result, _game, _rounds = progress
    finished = outcome not in (UNFINISHED, Status.PLAYING)
    state = State.DONE if finished else State.BEGUN
    if kind == Kind.PUZZLE:
        text = _describe_puzzle(GAME_TYPES[game_key], outcome, result)
        state = State.SOLVED if outcome == Status.WON else state
        if tries > 1:
            text = _("%(mark)s, attempt %(number)d") % {"mark": text, "number": tries}
    elif kind == Kind.LESSON:
        text = _("Done") if finished else _("Not finished")
    elif kind == Kind.DRILLS:
        text = _("%(right)d of %(count)d right") if finished else _("%(done)d of %(count)d done")
        text %= {"count": count, "done": tries, "right": solved}
    else:
        text = ngettext(
            "%(points)d point, %(solved)d of %(rounds)d solved",
            "%(points)d points, %(solved)d of %(rounds)d solved",
            result,
        ) % {"points": result, "solved": solved, "rounds": tries}
    return state, _("%(mark)s (late)") % {"mark": text} if late else text, score_of(kind, count, progress)


def _describe_puzzle(game_type: AnyGameType, outcome: str, result: int) -> str:
    match outcome:
        case Status.WON if game_type.move_count:
            return game_type.move_count.solved % {"count": result}
        case Status.WON:
            return _("Solved in %(count)d s") % {"count": result}
        case Status.LOST:
            return _("Not solved")
        case Status.PLAYING | Status.GAVE_UP:
            return str(Status(outcome).label)
        case Ruling.VOIDED:
            return str(Ruling.VOIDED.label)
    return _("Not finished")
