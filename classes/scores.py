"""The score of a piece of work, from 0 to 100. Each rule stands beside the line that states it on the pages."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy as _

from classes.models import Kind
from classes.progress import DONE, Progress
from games.protocol import Status

FULL = 100

RULES = {
    Kind.PUZZLE: _("A puzzle scores 100 if it is solved, and 0 if not."),
    Kind.LESSON: _("A lesson scores 100 when it is finished, and 0 if not."),
    Kind.DRILLS: _("Drills score the percentage that were right, of all that were set."),
    Kind.LIVE: _("A live lesson scores the percentage of its rounds or questions that were solved."),
}


def score_of(kind: str, drills_set: int, progress: Progress) -> int:
    match kind:
        case Kind.PUZZLE:
            return FULL if progress.outcome == Status.WON else 0
        case Kind.LESSON:
            return FULL if progress.outcome == DONE else 0
        case Kind.DRILLS:
            return _divide(FULL * progress.solved, drills_set)
    return _divide(FULL * progress.solved, progress.rounds)


def mean(scores: Iterable[int | None]) -> float | None:
    """To one decimal place. Empty scores stay out of it."""
    counted = [score for score in scores if score is not None]
    return _divide(10 * sum(counted), len(counted)) / 10 if counted else None


def _divide(total: int, count: int) -> int:
    """A half is rounded up, as in a spreadsheet. Python's `round` would take 12.5 to 12."""
    return (2 * total + count) // (2 * count)
