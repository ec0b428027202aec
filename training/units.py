"""What a game writes to supply a unit: some weeks of work that a teacher sets for a class at once."""

from collections.abc import Sequence
from typing import NamedTuple

from django_stubs_ext import StrOrPromise


class LessonPart(NamedTuple):
    slug: str


class DrillsPart(NamedTuple):
    drills: int
    pattern: str = ""  # empty for a mix


class PuzzlePart(NamedTuple):
    level: str  # the key of a ranked level; each pupil gets a random puzzle


Part = LessonPart | DrillsPart | PuzzlePart


class Week(NamedTuple):
    """A week's assignments, and three notes for the teacher."""

    title: StrOrPromise
    aim: StrOrPromise
    show: StrOrPromise  # what to show the class
    mistakes: StrOrPromise  # what pupils get wrong
    parts: Sequence[Part]


# An assignment stores the number of its week, so a released unit keeps its weeks in their order.
Unit = Sequence[Week]
