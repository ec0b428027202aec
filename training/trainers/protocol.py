from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from django_stubs_ext import StrOrPromise

from games.drills import Drill, Study
from games.protocol import Json


class Trainer(Protocol):
    """Its methods may wait for a solver, so call them outside any transaction."""

    task: StrOrPromise  # what every drill asks
    field: str  # of the answer's form
    pattern_names: Mapping[Any, StrOrPromise]
    patterns: Sequence[str]  # those that can be chosen, easiest first

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill: ...

    def read_answer(self, drill: Drill, text: str) -> str:
        """The answer as it is stored, or raise `Refusal`."""

    def is_right(self, drill: Drill, answer: str) -> bool: ...

    def question(self, drill: Drill) -> Json:
        """The context of `training/drills/<game>.html` while the drill is open. It must not read the solution."""

    def explanation(self, drill: Drill, answer: str) -> Json:
        """And afterwards. The answer is empty if the player asked to be shown."""

    def study(self, visible: Any) -> Study | None:
        """From a finished game's visible state, answer and all."""
