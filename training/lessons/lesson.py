from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from django.urls import reverse
from django_stubs_ext import StrOrPromise

from games.protocol import Json


class Exercise(Protocol):
    """A position with a task. An answer is the text of one form field."""

    @property
    def field(self) -> str: ...

    @property
    def task(self) -> str: ...

    def read(self, text: str) -> str:
        """The answer in its one spelling, or raise `Refusal`."""

    def is_right(self, answer: str) -> bool: ...

    def page(self, answer: str | None) -> Json:
        """What its game's `exercise.html` shows: the position and, for an answer, why it is right or wrong."""


class Example(NamedTuple):
    exercise: Exercise
    answer: str


@dataclass(frozen=True)
class Lesson:
    game_key: str
    slug: str
    title: StrOrPromise
    paragraphs: Sequence[StrOrPromise]
    example: Example
    exercises: Sequence[Exercise]  # progress is stored by place in this list, so a new one goes at its end
    patterns: Sequence[str] = ()  # those of the game's solver that it teaches

    def get_absolute_url(self) -> str:
        return reverse("lessons:lesson", args=[self.game_key, self.slug])
