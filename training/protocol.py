"""What a game writes for training: lessons, and a trainer for drills and insights."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

from django.urls import reverse
from django_stubs_ext import StrOrPromise

from games.protocol import Json
from training.solver_results import Drill, Study


class Exercise(Protocol):
    """A position with a task. An answer is the text of one form field."""

    @property
    def field(self) -> str: ...

    @property
    def task(self) -> str: ...

    def read(self, text: str) -> str:
        """The answer in its standard form, or raise `Refusal`."""

    def is_right(self, answer: str) -> bool: ...

    def page(self, answer: str | None) -> Json:
        """What its game's `lesson.html` shows: the position and, for an answer, why it is right or wrong."""


class Example(NamedTuple):
    """An exercise that is shown with a right answer."""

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


class ReasoningStep(NamedTuple):
    """One step on the way to a drill's answer."""

    title: StrOrPromise
    text: str
    picture: Json  # the context of the game's `drill_picture.html`
    needs_picture: bool = False  # the text points at marks in its picture, so a worksheet's key prints that too


class Trainer(Protocol):
    """Makes and marks one game's drills, and studies its games.

    `make`, `explanation`, `reasoning`, `why_wrong` and `study` may wait for a solver, so call them outside any
    transaction.
    """

    task: StrOrPromise  # what a mixed drill asks
    room_task: StrOrPromise  # the same, as a question for a room
    paper_task: StrOrPromise  # and at the head of a worksheet
    field: str  # the name of the form field that holds an answer
    pattern_names: Mapping[Any, StrOrPromise]
    patterns: Sequence[str]  # those that can be drilled by themselves, easiest first
    chance_patterns: Collection[str] = ()  # those whose answer is only a best guess

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill: ...

    def task_of(self, drill: Drill) -> StrOrPromise:
        return self.task

    def read_answer(self, drill: Drill, text: str) -> str:
        """The answer as it is stored, or raise `Refusal`."""

    def is_right(self, drill: Drill, answer: str) -> bool: ...

    def question(self, drill: Drill) -> Json:
        """The context of the game's `drill.html` and `drill_form.html` for an open drill. It hides the solution."""

    def explanation(self, drill: Drill, answer: str) -> Json:
        """Its context once the drill is answered. The answer is empty if the player asked to be shown."""

    # Questions and worksheets use these, for any drill whose answer logic alone reaches.

    def picture(self, drill: Drill) -> Json:
        """The context of the game's `drill_picture.html`: the position, to look at. It hides the solution."""

    def solved_picture(self, drill: Drill, counts: Mapping[str, int]) -> Json:
        """The same with every right answer marked. `counts` says how many players gave each answer."""

    def reasoning(self, drill: Drill) -> Sequence[ReasoningStep]: ...

    def name_answer(self, drill: Drill, answer: str) -> str:
        """A stored answer as a page says it."""
        return answer

    def why_wrong(self, drill: Drill, answer: str) -> str:
        """One sentence about a wrong answer."""
        return ""

    def study(self, visible: Any) -> Study | None:
        """Study a finished game, from its visible state with the answer. None if there is nothing to judge."""
        return None
