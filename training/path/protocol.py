"""What a game writes for its path: stages of steps, and medals."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Any, NamedTuple, Self

from django.utils.functional import cached_property
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from games.models import GameSession
from games.protocol import AnyGameType


class Start(NamedTuple):
    """The one tap that starts a step: a form that posts `fields`, or a link if there are none."""

    url: str
    fields: Mapping[str, str] | None = None


class Step(ABC):
    """Something to achieve. Whether it is done is always worked out from the player's games, lessons and drills."""

    key: str  # in `path.json`
    title: StrOrPromise
    takes: StrOrPromise  # what it takes, in one short sentence
    icon: str  # a symbol in `icons.html`
    needed = 1  # the count at which it is done

    @property
    def needs_solver(self) -> bool:
        return False

    @classmethod
    @abstractmethod
    def count(cls, steps: Sequence[Self], visitor: Visitor, game_key: str) -> list[int]:
        """How far the visitor is with each of these steps. It takes one query, however many they are."""

    @abstractmethod
    def start(self, game_type: AnyGameType) -> Start: ...

    def may_count(self, game: GameSession) -> bool:
        """Whether a game that has just been won may add to the count. It makes no query, because a move waits."""
        return False


class Stage(NamedTuple):
    """Doing a stage's last step passes the whole stage, so that step should be one that luck rarely gives."""

    title: StrOrPromise
    steps: Sequence[Step]


@dataclass(frozen=True)
class Path:
    stages: Sequence[Stage]
    medals: Sequence[Step] = ()
    # Given a lost game's visible state: whether luck plainly decided it. The last move waits, so it must be quick.
    lost_by_luck: Callable[[Any], bool] | None = None

    @cached_property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for step in stage.steps]

    @cached_property
    def steps_and_medals(self) -> list[Step]:
        return [*self.steps, *self.medals]

    def step_after(self, key: str, done: Mapping[str, object]) -> Step | None:
        """For someone who has just done a step of their own choice: the first one after it that is not done."""
        later = list(dropwhile(lambda step: step.key != key, self.steps))[1:]
        return next((step for step in later if not done[step.key]), None)

    def next_step(self, done: Mapping[str, object]) -> Step | None:
        """The first step that is not done, after the last stage that is passed. So an expert is spared the rules."""
        ahead: list[Step] = []
        for stage in self.stages:
            ahead = [] if done[stage.steps[-1].key] else [*ahead, *stage.steps]
        return next((step for step in ahead if not done[step.key]), None)


PATHS: dict[str, Path] = {}  # by the game's key; `training.registry.register` fills it
