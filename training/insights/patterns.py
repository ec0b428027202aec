"""The patterns that players miss most."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, QuerySet
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.lessons.catalogue import lesson_for
from training.models import Mistake
from training.protocol import Lesson
from training.registry import TRAINERS


@dataclass(frozen=True)
class PatternMisses:
    game_type: AnyGameType
    pattern: str
    misses: int
    players: int

    @property
    def name(self) -> StrOrPromise:
        return TRAINERS[self.game_type.key].pattern_names[self.pattern]

    @property
    def lesson(self) -> Lesson | None:
        return lesson_for(self.game_type.key, self.pattern)

    @property
    def has_drills(self) -> bool:
        return self.pattern in TRAINERS[self.game_type.key].patterns


def missed_patterns(
    players: Iterable[User | int] | QuerySet[User],
    since: datetime | None = None,
    game_key: str | None = None,
    most: int = 5,
) -> list[PatternMisses]:
    """The patterns that these players miss most, in games and drills together. It takes one query."""
    rows = Mistake.objects.current().filter(learner__player__in=players)
    if since:
        rows = rows.filter(made_at__gte=since)
    if game_key:
        rows = rows.filter(learner__game_key=game_key)
    counts = rows.values_list("learner__game_key", "pattern").annotate(
        misses=Count("pk"), people=Count("learner", distinct=True)
    )
    ordered = counts.order_by("-misses", "-people", "learner__game_key", "pattern")
    return [PatternMisses(GAME_TYPES[key], *rest) for key, *rest in ordered[:most]]
