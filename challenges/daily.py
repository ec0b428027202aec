"""The challenge that the site sets each day for each game, and each visitor's record at it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple, cast

from django.utils import timezone
from django.utils.functional import cached_property

from accounts.visitors import Visitor
from challenges.models import ATTEMPT, Challenge
from games.models import EXCLUDED, GameSession
from games.protocol import AnyGameType, Status
from games.registry import GAME_TYPES

DAY = timedelta(days=1)


def end_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day + DAY, time.min))


def seconds_until_next() -> int:
    return max(0, math.ceil((end_of(timezone.localdate()) - timezone.now()).total_seconds()))


def todays(game_type: AnyGameType) -> Challenge:
    """Made when it is first asked for. Of two first requests at once, both get the one that was stored first."""
    day = timezone.localdate()
    if daily := Challenge.objects.filter(game_key=game_type.key, day=day).first():
        return daily
    puzzle = game_type.for_event(game_type.puzzle(game_type.daily_level))
    defaults = {"level": puzzle.level.key, "spec": puzzle.spec, "closes_at": end_of(day), "allow_guests": True}
    return Challenge.objects.get_or_create(game_key=game_type.key, day=day, defaults=defaults)[0]


class Streak(NamedTuple):
    current: int
    longest: int


class Outcome(StrEnum):
    PLAYING = "playing"
    SOLVED = "solved"
    UNSOLVED = "unsolved"
    UNCOUNTED = "uncounted"  # it is held, voided or unranked


class Day(NamedTuple):
    """A visitor's attempt at one daily."""

    public_id: str  # of its game
    outcome: Outcome


@dataclass
class Record:
    """How one visitor has done at one game's dailies, up to a day."""

    game_type: AnyGameType
    day: date
    days: dict[date, Day] = field(default_factory=dict)

    @property
    def today(self) -> Day | None:
        return self.days.get(self.day)

    @cached_property
    def streak(self) -> Streak:
        won = {Outcome.SOLVED: True, Outcome.UNSOLVED: False}
        return count_streak({day: won[outcome] for day, (_, outcome) in self.days.items() if outcome in won}, self.day)


def records_of(visitor: Visitor, until: date | None = None) -> list[Record]:
    """One for each game type, in one query. It reads the games themselves, so a streak goes wherever they do."""
    until = until or timezone.localdate()
    records = {key: Record(game_type, until) for key, game_type in GAME_TYPES.items()}
    if not (visitor.player or visitor.guest_key):
        return list(records.values())
    # Naming every game and level lets the database use the game_stats index, which matters for a long history.
    levels = [game_type.daily_level.key for game_type in GAME_TYPES.values()]
    attempts = GameSession.objects.begun_by(visitor).filter(
        game_key__in=GAME_TYPES, level__in=levels, mode=ATTEMPT, entry__challenge__day__lte=until
    )
    # Of two attempts on one day the player's own comes last and wins, so that a guest's cannot mend a loss.
    rows = attempts.order_by("-as_guest", "-pk").values_list(
        "game_key", "entry__challenge__day", "public_id", "status", "unranked", "ruling"
    )
    for key, day, public_id, status, unranked, ruling in rows:
        records[key].days[cast(date, day)] = Day(public_id, _outcome(status, unranked, ruling))
    return list(records.values())


def _outcome(status: str, unranked: str, ruling: str) -> Outcome:
    if status == Status.WON:
        return Outcome.UNCOUNTED if unranked or ruling in EXCLUDED else Outcome.SOLVED
    return Outcome.PLAYING if status == Status.PLAYING else Outcome.UNSOLVED


def record_of(visitor: Visitor, game_type: AnyGameType, until: date | None = None) -> Record:
    return next(record for record in records_of(visitor, until) if record.game_type is game_type)


def count_streak(won_on: Mapping[date, bool], today: date) -> Streak:
    """Yesterday's streak stays current until today's attempt has ended."""
    runs: dict[date, int] = {}
    for day in sorted(won_on):
        runs[day] = runs.get(day - DAY, 0) + 1 if won_on[day] else 0
    return Streak(runs.get(today, runs.get(today - DAY, 0)), max(runs.values(), default=0))
