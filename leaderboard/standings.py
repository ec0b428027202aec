"""Keeping standings equal to the games.

A week is recounted from its games, and all time is summed from the weeks, so that finishing a game costs no more
for a player with a long history.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Self

from django.db import transaction

from games.models import GameSession, GameSessionQuerySet
from games.protocol import Status
from games.services.playing import lock_player
from leaderboard.models import ALL_TIME, MIN_GAMES_FOR_RATE, MIN_WINS_FOR_AVERAGE, Standing, week_of

Period = tuple[str, str, date]  # game key, level, and a Monday or ALL_TIME


@dataclass(frozen=True)
class Record:
    """Results that can be added up."""

    best: tuple[int, int] | None = None
    played: int = 0
    won: int = 0
    score_total: int = 0
    score_count: int = 0

    @classmethod
    def of_game(cls, status: str, hinted: bool, as_guest: bool, score: int | None, elapsed_ms: int) -> Self:
        won = status == Status.WON and not hinted
        best = (score, elapsed_ms) if won and score is not None else None
        return cls(best) if as_guest else cls(best, 1, won, score or 0, score is not None)

    @classmethod
    def of_standing(cls, row: Standing) -> Self:
        best = None if row.best_score is None or row.best_ms is None else (row.best_score, row.best_ms)
        return cls(best, row.played, row.won, row.score_total, row.score_count)

    def __add__(self, other: Self) -> "Record":
        return Record(
            min(filter(None, (self.best, other.best)), default=None),
            self.played + other.played,
            self.won + other.won,
            self.score_total + other.score_total,
            self.score_count + other.score_count,
        )

    def standing(self, player_id: int, period: Period) -> Standing:
        scored_wins = min(self.won, self.score_count)  # a paused win has no score
        return Standing(
            player_id=player_id,
            game_key=period[0],
            level=period[1],
            period=period[2],
            best_score=self.best[0] if self.best else None,
            best_ms=self.best[1] if self.best else None,
            played=self.played,
            won=self.won,
            score_total=self.score_total,
            score_count=self.score_count,
            rate=self.won / self.played if self.played >= MIN_GAMES_FOR_RATE else None,
            average=self.score_total / self.score_count if scored_wins >= MIN_WINS_FOR_AVERAGE else None,
        )


@transaction.atomic(savepoint=False)
def recount_week(*, player_id: int, game_key: str, level: str, day: date) -> None:
    lock_player(player_id)
    monday = week_of(day)
    standings = Standing.objects.filter(player=player_id, game_key=game_key, level=level)
    standings.filter(period__in=[monday, ALL_TIME]).delete()
    games = _counted(player_id).filter(
        game_key=game_key, level=level, ended_on__range=(monday, monday + timedelta(days=6))
    )
    week = _weeks(games)
    others = {(game_key, level, row.period): Record.of_standing(row) for row in standings}
    _store(player_id, week | all_time(week | others))


@transaction.atomic(savepoint=False)
def recount_player(*, player_id: int) -> None:
    lock_player(player_id)
    Standing.objects.filter(player=player_id).delete()
    weeks = _weeks(_counted(player_id))
    _store(player_id, weeks | all_time(weeks))


def _counted(player_id: int) -> GameSessionQuerySet:
    return GameSession.objects.results().for_leaderboards().filter(player=player_id, player__is_active=True)


def _weeks(games: GameSessionQuerySet) -> dict[Period, Record]:
    rows: Iterable[tuple[Any, ...]] = games.values_list(
        "game_key", "level", "ended_on", "status", "hinted", "as_guest", "score", "elapsed_ms"
    )
    return _add_up(((game_key, level, week_of(day)), Record.of_game(*result)) for game_key, level, day, *result in rows)


def all_time(weeks: dict[Period, Record]) -> dict[Period, Record]:
    return _add_up(((game_key, level, ALL_TIME), record) for (game_key, level, _), record in weeks.items())


def _add_up(records: Iterable[tuple[Period, Record]]) -> dict[Period, Record]:
    totals: dict[Period, Record] = defaultdict(Record)
    for period, record in records:
        totals[period] += record
    return totals


def _store(player_id: int, records: dict[Period, Record]) -> None:
    Standing.objects.bulk_create(record.standing(player_id, period) for period, record in records.items())
