"""The kinds of step that any game can use. A step against a rival is in `rooms.rivals.steps`."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from django.db.models import Count, Q
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from games.models import CLEAN_WIN, GameSession, GameSessionQuerySet
from games.modes import MODES
from games.protocol import AnyGameType
from games.puzzles import Level
from training.models import Attempt, Learner, LessonProgress
from training.models.drills import AttemptStatus, DrillKind
from training.path.protocol import PATHS, Start, Step
from training.protocol import Lesson


class LessonStep(Step):
    icon = "book"

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.key, self.title = lesson, f"lesson-{lesson.slug}", lesson.title
        self.needed = len(lesson.exercises)
        self.takes = format_lazy(_("Solve the lesson's {count} positions."), count=self.needed)

    @classmethod
    def count(cls, steps: Sequence[Self], visitor: Visitor, game_key: str) -> list[int]:
        """A finished lesson stays done when a later release adds a position to it."""
        rows = LessonProgress.objects.begun_by(visitor).filter(game_key=game_key)
        begun = {
            slug: (solved, finished) for slug, solved, finished in rows.values_list("slug", "solved", "finished_at")
        }
        counts = []
        for step in steps:
            solved, finished = begun.get(step.lesson.slug, (0, None))
            counts.append(step.needed if finished else solved.bit_count())
        return counts

    def start(self, game_type: AnyGameType) -> Start:
        return Start(self.lesson.get_absolute_url())


class DrillStep(Step):
    icon = "star"
    needed = 3

    def __init__(self, pattern: str, name: StrOrPromise) -> None:
        self.pattern, self.key = str(pattern), f"drills-{pattern}"
        self.title = format_lazy(_("Drills: {pattern}"), pattern=name)
        self.takes = format_lazy(_("Get {count} of them right."), count=self.needed)

    @classmethod
    def count(cls, steps: Sequence[Self], visitor: Visitor, game_key: str) -> list[int]:
        """A mistake that comes back does not count, because its answer has been shown."""
        learner = Learner.objects.begun_by(visitor).filter(game_key=game_key)
        right = Attempt.objects.filter(learner__in=learner, status=AttemptStatus.RIGHT).exclude(kind=DrillKind.MISTAKE)
        counts = dict(right.values_list("pattern").annotate(Count("pk")))
        return [counts.get(step.pattern, 0) for step in steps]

    def start(self, game_type: AnyGameType) -> Start:
        return Start(reverse("drills:start", args=[game_type.key]), {"pattern": self.pattern})


class Quality(Enum):
    """What the solver must have found in a game: see `FlawlessWin`."""

    NO_MISTAKE = auto()
    BEST_MOVES = auto()


@dataclass(eq=False)
class WinStep(Step):
    """Wins that are the player's own work: on a random puzzle, with no hint, not as practice, and not voided."""

    key: str
    title: StrOrPromise
    takes: StrOrPromise
    levels: Sequence[Level]  # standard ones only; its button starts the first
    needed: int = 1
    score: int | None = None  # the worst `GameSession.score` that counts
    seconds: int | None = None  # the longest time that counts, in a game that was never paused
    style: str = ""
    quality: Quality | None = None
    least_moves: int = 0  # so that a lucky hit does not pass for good play
    icon: str = "trophy"

    @classmethod
    def count(cls, steps: Sequence[Self], visitor: Visitor, game_key: str) -> list[int]:
        # Naming every level and mode lets the database use the game_stats index, which matters for a long history.
        levels = {level.key for step in steps for level in step.levels}
        wins = counted_wins(visitor, game_key).filter(level__in=levels)
        if all(step.quality for step in steps):
            wins = wins.filter(flawless__isnull=False)  # the index then rules out most games, and they are never read
        counts = wins.aggregate(**{f"n{n}": Count("status", filter=step.condition) for n, step in enumerate(steps)})
        return [counts[f"n{n}"] for n in range(len(steps))]

    @property
    def needs_solver(self) -> bool:
        return self.quality is not None

    @property
    def condition(self) -> Q:
        condition = Q(level__in=[level.key for level in self.levels])
        if self.score is not None:
            condition &= Q(score__lte=self.score)
        if self.seconds is not None:
            condition &= Q(elapsed_ms__lt=self.seconds * 1000, paused_ms=None)
        if self.style:
            condition &= Q(style=self.style)
        if self.least_moves:
            condition &= Q(turn__gte=self.least_moves)
        if self.quality:
            condition &= Q(flawless__best=True) if self.quality is Quality.BEST_MOVES else Q(flawless__isnull=False)
        return condition

    def may_count(self, game: GameSession) -> bool:
        """A step that asks for quality waits until the game has been studied."""
        return not self.quality and self.fits(game)

    def fits(self, game: GameSession) -> bool:
        """Whether a win has everything that this step asks for, apart from its quality."""
        return (
            game.mode in counted_modes()
            and not (game.hinted or game.unranked or game.excluded)
            and game.level_info in self.levels
            and (self.score is None or (game.score is not None and game.score <= self.score))
            and (self.seconds is None or (game.clock_ms() < self.seconds * 1000 and not game.was_paused))
            and self.style in ("", game.style)
            and game.turn >= self.least_moves
        )

    def start(self, game_type: AnyGameType) -> Start:
        """An empty `warned_of` makes the site ask first if the new game would give up an open one."""
        level = self.levels[0]
        fields = {"level": level.name, **level.checkboxes, "warned_of": ""}
        return Start(reverse("new_game", args=[game_type.key]), fields)


def steps_awaiting_study(game: GameSession) -> list[WinStep]:
    """The steps and medals that a game would earn if the solver finds it good enough."""
    steps = PATHS[game.game_key].steps_and_medals if game.won and game.game_key in PATHS else []
    return [step for step in steps if isinstance(step, WinStep) and step.quality and step.fits(game)]


def counted_wins(visitor: Visitor, game_key: str) -> GameSessionQuerySet:
    wins = GameSession.objects.begun_by(visitor).results()
    return wins.filter(CLEAN_WIN, game_key=game_key, mode__in=counted_modes(), unranked="")


def counted_modes() -> list[str]:
    return [key for key, mode in MODES.items() if mode.counts_in_stats and mode.name != "practice"]
