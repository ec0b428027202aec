"""Each pupil's mark for each assignment, in words. The number of queries does not grow with either."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from classes.models import Assignment, ExtraAttempt, Kind, Pupil, SchoolClass
from classes.progress import UNFINISHED, current_progress, final_progress
from games.models import Ruling
from games.protocol import AnyGameType, Status
from games.registry import GAME_TYPES


class State(StrEnum):
    """How far a pupil is. The value is also the mark's CSS class."""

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

    @property
    def finished(self) -> bool:
        return self.state in FINISHED

    @property
    def in_play(self) -> bool:
        return bool(self.game) and not self.finished

    @property
    def to_do(self) -> bool:
        return self.may_retry or not self.finished


class Marks:
    """The marks of some pupils for some assignments, all of one class."""

    def __init__(self, assignments: Sequence[Assignment], player_ids: Collection[int]) -> None:
        self.assignments = assignments
        final = bool(assignments) and assignments[0].school_class.archived
        puzzles = [] if final else [each for each in assignments if each.kind == Kind.PUZZLE]
        extra_attempts = set(ExtraAttempt.objects.filter(assignment__in=puzzles).values_list("assignment", "player"))
        about = {each.pk: (get_language(), each.kind, each.game_key, each.count) for each in assignments}
        self._found: dict[tuple[int, int], Mark] = {}  # by the ids of the assignment and the player
        for pk, player_id, progress in (final_progress if final else current_progress)(assignments, player_ids):
            outcome, late, tries, solved, score, game = progress
            state, text = _describe(*about[pk], outcome, late, tries, solved, score)
            self._found[pk, player_id] = Mark(state, text, late, game, (pk, player_id) in extra_attempts)
        unstarted, absent = Mark(State.UNSTARTED, _("Not started")), Mark(State.UNSTARTED, _("Did not play"))
        self._blanks = {each.pk: absent if each.kind == Kind.LIVE else unstarted for each in assignments}

    def row(self, player_id: int) -> list[Mark]:
        """The pupil's marks, in the order of the assignments."""
        return [self._found.get((pk, player_id), blank) for pk, blank in self._blanks.items()]

    def finished_counts(self) -> Counter[int]:
        """How many pupils have finished, by the assignment's id."""
        return Counter(pk for (pk, _player), mark in self._found.items() if mark.state in FINISHED)


def assignments_of(school_class: SchoolClass) -> list[Assignment]:
    return list(school_class.assignments.defer("spec", "shared_spec").order_by("due_at", "pk"))


def mark_of(assignment: Assignment, player_id: int) -> Mark:
    return Marks([assignment], [player_id]).row(player_id)[0]


def roster_of(school_class: SchoolClass) -> list[tuple[Pupil, str]]:
    """Each pupil with a label: their number or, if they have none and share a name with another, their username."""
    pupils = list(school_class.pupils.select_related("player"))
    names = Counter(pupil.name for pupil in pupils)
    return [(pupil, pupil.number or (pupil.player.username if names[pupil.name] > 1 else "")) for pupil in pupils]


@lru_cache(maxsize=4096)  # translating takes longer than the rest of a cell
def _describe(
    language: str, kind: str, game_key: str, count: int, outcome: str, late: bool, tries: int, solved: int, score: int
) -> tuple[State, str]:
    """The state and the text of a mark. `language` is the active one, and is here for the cache's sake."""
    finished = outcome not in (UNFINISHED, Status.PLAYING)
    state = State.DONE if finished else State.BEGUN
    if kind == Kind.PUZZLE:
        text = _describe_puzzle(GAME_TYPES[game_key], outcome, score)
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
            score,
        ) % {"points": score, "solved": solved, "rounds": tries}
    return state, _("%(mark)s (late)") % {"mark": text} if late else text


def _describe_puzzle(game_type: AnyGameType, outcome: str, score: int) -> str:
    match outcome:
        case Status.WON if game_type.move_count:
            return game_type.move_count.solved % {"count": score}
        case Status.WON:
            return _("Solved in %(count)d s") % {"count": score}
        case Status.LOST:
            return _("Not solved")
        case Status.PLAYING | Status.GAVE_UP:
            return str(Status(outcome).label)
        case Ruling.VOIDED:
            return str(Ruling.VOIDED.label)
    return _("Not finished")
