"""A player's stats for each game and level."""

from dataclasses import dataclass

from django.db.models import Avg, Count, Min
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games.models import CLEAN_WIN
from games.modes import MODES
from games.protocol import AnyGameType, Level
from games.registry import GAME_TYPES


@dataclass(frozen=True)
class Stats:
    game_type: AnyGameType
    level: Level
    mode: str
    unranked: str
    played: int
    won: int
    best: int | None
    average: float | None

    @property
    def rate(self) -> float:
        return self.won / self.played

    @property
    def remark(self) -> StrOrPromise:
        """Other modes stand apart: practice at a known answer must not pass for a personal best."""
        return MODES[self.mode].remark(self.unranked)


def stats_of(player: User) -> dict[str, list[Stats]]:
    """By game, in the game type's order of levels."""
    totals = (
        player.games.results()
        .values_list("game_key", "level", "mode", "unranked")
        .annotate(
            Count("status"),
            wins=Count("status", filter=CLEAN_WIN),
            best=Min("score", filter=CLEAN_WIN),
            mean=Avg("score"),
        )
    )
    by_game: dict[str, list[Stats]] = {key: [] for key in GAME_TYPES}
    for key, level, *rest in totals:
        by_game[key].append(Stats(GAME_TYPES[key], GAME_TYPES[key].levels[level], *rest))
    for key, rows in by_game.items():
        order = list(GAME_TYPES[key].levels)
        rows.sort(key=lambda row: (bool(row.remark), order.index(row.level.key), row.mode, row.unranked))
    return by_game
