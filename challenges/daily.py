"""The challenge that the site sets each day for each game."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import BooleanField, ExpressionWrapper
from django.utils import timezone

from accounts.models import User
from challenges.models import Challenge
from challenges.results import counted
from games.models import CLEAN_WIN
from games.protocol import AnyGameType

DAY = timedelta(days=1)


def todays(game_type: AnyGameType) -> Challenge:
    """Made when it is first asked for. Of two first requests at once, both get the one that was stored first."""
    day = timezone.localdate()
    if daily := Challenge.objects.filter(game_key=game_type.key, day=day).first():
        return daily
    puzzle = game_type.for_event(game_type.puzzle(game_type.daily_level))
    midnight = timezone.make_aware(datetime.combine(day + DAY, time.min))
    defaults = {"level": puzzle.level.key, "spec": puzzle.spec, "closes_at": midnight, "allow_guests": True}
    return Challenge.objects.get_or_create(game_key=game_type.key, day=day, defaults=defaults)[0]


class Streak(NamedTuple):
    current: int
    longest: int


def streak(player: User, game_type: AnyGameType) -> Streak:
    # Naming every level lets the database use the game_stats index, which matters for a long history.
    games = player.games.filter(game_key=game_type.key, level__in=game_type.levels)
    dailies = counted(games).filter(entry__challenge__day__isnull=False)
    results = dailies.values_list("entry__challenge__day", ExpressionWrapper(CLEAN_WIN, BooleanField()))
    return count_streak({day: won for day, won in results if day}, timezone.localdate())


def count_streak(won_on: Mapping[date, bool], today: date) -> Streak:
    """Yesterday's streak stays current until today's attempt has ended."""
    runs: dict[date, int] = {}
    for day in sorted(won_on):
        runs[day] = runs.get(day - DAY, 0) + 1 if won_on[day] else 0
    return Streak(runs.get(today, runs.get(today - DAY, 0)), max(runs.values(), default=0))
