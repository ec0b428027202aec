"""What each game brings to training, by the game's key. A game registers it in its app's `ready()`."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from training.path.protocol import PATHS, Path, Stage
from training.path.steps import LessonStep
from training.protocol import Lesson, Trainer
from training.units import Unit


class Link(NamedTuple):
    """One of a game's own pages, as the Learn page lists it."""

    url_name: str
    title: StrOrPromise


LESSONS: dict[str, Sequence[Lesson]] = {}
TRAINERS: dict[str, Trainer] = {}
LINKS: dict[str, Sequence[Link]] = {}
UNITS: dict[str, Unit] = {}


def register(
    game_key: str,
    *,
    lessons: Sequence[Lesson] = (),
    trainer: Trainer | None = None,
    path: Path | None = None,
    links: Sequence[Link] = (),
    unit: Unit = (),
) -> None:
    """Each part is optional. Lessons are in the order of teaching, and a trainer gives drills and insights.

    The Learn page lists lessons only as steps of the path, so a game without a path gets one of its lessons.
    """
    LESSONS[game_key], LINKS[game_key] = lessons, links
    PATHS[game_key] = path or Path([Stage(_("Lessons"), [*map(LessonStep, lessons)])] if lessons else [])
    if trainer:
        TRAINERS[game_key] = trainer
    if unit:
        UNITS[game_key] = unit


def drill_patterns(game_key: str) -> list[tuple[str, StrOrPromise]]:
    """The key and name of each pattern that can be drilled by itself, easiest first."""
    trainer = TRAINERS.get(game_key)
    return [(key, trainer.pattern_names[key]) for key in trainer.patterns] if trainer else []
