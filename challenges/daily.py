"""The challenge that the site sets each day for each game."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from challenges.models import Challenge
from challenges.results import counted
from games.models import CLEAN_WIN
from games.protocol import AnyGameType

DAY = timedelta(days=1)


def todays(game_type: AnyGameType) -> Challenge:
    """Drawn when first asked for. Of two first requests at once, the one that stores its puzzle sets it for both."""
    day = timezone.localdate()
    if daily := Challenge.objects.filter(game_key=game_type.key, day=day).first():
        return daily
    puzzle = game_type.share(game_type.puzzle(game_type.shared_level))
    midnight = timezone.make_aware(datetime.combine(day + DAY, time.min))
    defaults = {"level": puzzle.level.key, "spec": puzzle.spec, "closes_at": midnight}
    return Challenge.objects.get_or_create(game_key=game_type.key, day=day, defaults=defaults)[0]


class Streak(NamedTuple):
    current: int
    longest: int


def streak(player: User, game_type: AnyGameType) -> Streak:
    wins = counted(player.games.all()).filter(CLEAN_WIN, game_key=game_type.key)
    days = wins.filter(entry__challenge__day__isnull=False).values_list("entry__challenge__day", flat=True)
    return count_streak({day for day in days if day}, timezone.localdate())


def count_streak(days_won: Collection[date], today: date) -> Streak:
    """Yesterday's streak stays current for as long as today's puzzle is open."""
    runs: dict[date, int] = {}
    for day in sorted(days_won):
        runs[day] = runs.get(day - DAY, 0) + 1
    return Streak(runs.get(today) or runs.get(today - DAY, 0), max(runs.values(), default=0))
