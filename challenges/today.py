"""How a visitor stands at today's dailies, for the home page.

`daily.records_of` reads every attempt that a player ever made, which is too slow there. So a `LatestDaily` row caches
a player's last attempt with its streak, and whatever changes an attempt calls `recount`.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from challenges.daily import DAY, Day, Outcome, record_of, records_of
from challenges.models import ATTEMPT, LatestDaily
from games.models import GameSession
from games.protocol import AnyGameType
from games.registry import GAME_TYPES


class Today(NamedTuple):
    game_type: AnyGameType
    attempt: Day | None = None
    streak: int = 0

    @property
    def is_to_play(self) -> bool:
        return self.attempt is None or self.attempt.outcome is Outcome.PLAYING


def today_of(visitor: Visitor) -> list[Today]:
    """One for each game type, in one query. A guest's history is short, so theirs is read from their games."""
    if not visitor.player:
        return [Today(record.game_type, record.today, record.streak.current) for record in records_of(visitor)]
    rows, today = {row.game_key: row for row in visitor.player.latest_dailies.all()}, timezone.localdate()
    return [_as_of(today, game_type, rows.get(key)) for key, game_type in GAME_TYPES.items()]


def _as_of(today: date, game_type: AnyGameType, latest: LatestDaily | None) -> Today:
    if latest and latest.day == today:
        return Today(game_type, Day(latest.public_id, Outcome(latest.outcome)), latest.streak)
    if latest and latest.day == today - DAY and latest.outcome == Outcome.SOLVED:
        return Today(game_type, streak=latest.streak)
    return Today(game_type)


def recount(game: GameSession) -> None:
    """Call this in the transaction that begins, changes or deletes a game, which may be an attempt at a daily."""
    if not (game.player_id and game.mode == ATTEMPT and game.level == game.game_type.daily_level.key):
        return
    record = record_of(Visitor(User(pk=game.player_id)), game.game_type)
    if not record.days:
        LatestDaily.objects.filter(player=game.player_id, game_key=game.game_key).delete()
        return
    day = max(record.days)
    latest = {"day": day, "streak": replace(record, day=day).streak.current, **record.days[day]._asdict()}
    LatestDaily.objects.update_or_create(player_id=game.player_id, game_key=game.game_key, defaults=latest)
