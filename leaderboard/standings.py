"""Keeping standings equal to the games.

A week is recounted from its games, and all time is summed from the weeks, so that finishing a game costs no more
for a player with a long history.
"""

from datetime import date, timedelta

from django.db import transaction

from games.models import GameSession, GameSessionQuerySet
from games.services.locks import lock_player
from leaderboard.models import ALL_TIME, Standing, week_of
from leaderboard.totals import GameResult, StandingKey, Totals, all_time, by_week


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
    others = {StandingKey(game_key, level, row.style, row.period): Totals.of_standing(row) for row in standings}
    _store(player_id, week | all_time(week | others))


@transaction.atomic(savepoint=False)
def recount_player(*, player_id: int) -> None:
    lock_player(player_id)
    Standing.objects.filter(player=player_id).delete()
    weeks = _weeks(_counted(player_id))
    _store(player_id, weeks | all_time(weeks))


def _counted(player_id: int) -> GameSessionQuerySet:
    return GameSession.objects.results().for_leaderboards().filter(player=player_id, player__is_active=True)


def _weeks(games: GameSessionQuerySet) -> dict[StandingKey, Totals]:
    return by_week(map(GameResult._make, games.values_list(*GameResult._fields)))


def _store(player_id: int, totals: dict[StandingKey, Totals]) -> None:
    Standing.objects.bulk_create(figures.standing(player_id, key) for key, figures in totals.items())
