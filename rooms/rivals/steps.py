"""Beating a rival, as a step of a game's path."""

from collections.abc import Iterable, Sequence
from typing import Self

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.visitors import Visitor
from games.models import GameSession
from games.protocol import AnyGameType
from games.puzzles import Level
from rooms.models import RivalResult
from training.path.progress import recheck_kind
from training.path.protocol import Start, Step

TITLES = {
    "easy": _("Beat the easy rival"),
    "medium": _("Beat the medium rival"),
    "hard": _("Beat the hard rival"),
    "expert": _("Beat the expert rival"),
    "best": _("Beat the best rival"),
}


class RivalStep(Step):
    """A win at any standard level counts. `level` is the one that its button starts."""

    icon = "robot"
    takes = _("Win a race against the computer.")

    def __init__(self, rival: str, level: Level) -> None:
        self.rival, self.level, self.key, self.title = rival, level, f"rival-{rival}", TITLES[rival]

    @classmethod
    def count(cls, steps: Sequence[Self], visitor: Visitor, game_key: str) -> list[int]:
        beaten = RivalResult.objects.of(visitor).beaten(game_key)
        return [int(step.rival in beaten) for step in steps]

    def start(self, game_type: AnyGameType) -> Start:
        return Start(reverse("rooms:rival", args=[game_type.key]), {"level": self.level.name, "rival": self.rival})


def follow_wins(game_ids: Iterable[int]) -> None:
    """Move on the paths of those who have just beaten a rival in these games."""
    for game in GameSession.objects.filter(pk__in=game_ids).select_related("player").order_by("player", "guest_key"):
        recheck_kind(game.owner, game.game_key, RivalStep, game)
