"""A player's stats for each game and level."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Avg, Count, Min, Q
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import CLEAN_WIN, SOLO, GameSessionQuerySet
from games.modes import MODES
from games.protocol import AnyGameType, Json, Status
from games.puzzles import Level
from games.registry import GAME_TYPES

MOST_CUSTOM = 10
RECENT_WINS = 12
GROUP = ("game_key", "level", "mode", "unranked")
TOTALS = {
    "played": Count("status"),
    "won": Count("status", filter=CLEAN_WIN),
    "with_hint": Count("status", filter=Q(hinted=True)),
    "solved_with_hint": Count("status", filter=Q(hinted=True, status=Status.WON)),
    "best": Min("score", filter=CLEAN_WIN),
    "mean": Avg("score"),
}


@dataclass(frozen=True)
class Stats:
    """One row of a player's table. A level's plain row counts the same games as its leaderboards."""

    group: Json  # what its games have in common, as a filter
    played: int
    won: int
    with_hint: int
    solved_with_hint: int
    best: int | None
    mean: float | None

    @property
    def game_type(self) -> AnyGameType:
        return GAME_TYPES[self.group["game_key"]]

    @property
    def level(self) -> Level:
        return self.game_type.levels[self.group["level"]]

    @property
    def mode(self) -> str:
        return str(self.group["mode"])

    @property
    def as_guest(self) -> bool:
        return bool(self.group.get("as_guest"))

    @property
    def all_hinted(self) -> bool:
        """If every game had a hint, a rate and an average would say nothing about the player."""
        return self.with_hint == self.played

    @property
    def rate(self) -> float | None:
        return None if self.all_hinted else self.won / self.played

    @property
    def average(self) -> float | None:
        return None if self.all_hinted else self.mean

    @property
    def remark(self) -> str:
        """What sets this row apart from the level's plain one, such as "practice" or custom settings."""
        settings = {name: self.group.get(field) for name, field in _setting_fields(self.game_type).items()}
        remarks = [
            "" if self.level.ranked else self.game_type.summary(settings),
            str(MODES[self.mode].remark(self.group["unranked"])),
            _("begun as a guest") if self.as_guest else "",
        ]
        return " · ".join(filter(None, remarks))

    @property
    def title(self) -> str:
        return f"{self.level.title} · {self.remark}" if self.remark else str(self.level.title)


def stats_of(player: User) -> dict[str, list[Stats]]:
    """By game, in the game type's order of levels."""
    # Two passes in the order of the index are quicker than one that sorts every game.
    by_level = [row for as_guest in (False, True) for row in _totals(player.games.all(), *GROUP, as_guest=as_guest)]
    by_game = {}
    for key, game_type in GAME_TYPES.items():
        rows = [row for row in by_level if row.game_type == game_type]
        # Settings cost a join, so only custom games pay for it.
        if custom := {row.level.key for row in rows if not row.level.ranked}:
            rows = [row for row in rows if row.level.ranked]
            games = player.games.filter(game_key=key, level__in=custom)
            rows += _totals(games, *GROUP, *_setting_fields(game_type).values())
        by_game[key] = sorted(rows, key=_order)
    return by_game


def most_played(rows: list[Stats]) -> list[Stats]:
    """The rows of the standard levels, and of the custom settings that were played most."""
    custom = sorted((row for row in rows if not row.level.ranked), key=lambda row: -row.played)
    return [row for row in rows if row.level.ranked or row in custom[:MOST_CUSTOM]]


def recent_average(player: User, row: Stats) -> float | None:
    """The mean time of the last wins in a ranked level's plain row, once there are enough."""
    if row.game_type.move_count or row.remark or row.won < RECENT_WINS:
        return None
    wins = player.games.results().filter(CLEAN_WIN, score__isnull=False, **row.group)
    scores = wins.order_by("-ended_on", "-ended_at").values_list("score", flat=True)[:RECENT_WINS]
    return sum(filter(None, scores)) / RECENT_WINS if len(scores) == RECENT_WINS else None


def _totals(games: GameSessionQuerySet, *fields: str, **only: bool) -> Iterator[Stats]:
    for row in games.filter(**only).results().values(*fields).annotate(**TOTALS):
        if MODES[row["mode"]].counts_in_stats:
            yield Stats({field: row[field] for field in fields} | only, **{name: row[name] for name in TOTALS})


def _setting_fields(game_type: AnyGameType) -> dict[str, str]:
    return {name: f"{game_type.state_name}__{name}" for name in game_type.setting_fields}


def _order(row: Stats) -> tuple[object, ...]:
    return row.mode != SOLO, list(row.game_type.levels).index(row.level.key), *row.group.values()
