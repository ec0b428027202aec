"""The days on which a player played, as a grid with a column for each week."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Count
from django.utils import timezone

from accounts.models import User

WEEKS = 26
PITCH = 14  # SVG units from one day to the next
SHADES = (1, 3, 10)  # the games that a day needs for each darker shade
SIDES = (4, 6, 8, 10)  # the side of the square for each shade


class Day(NamedTuple):
    day: date
    games: int
    x: int
    y: int

    @property
    def shade(self) -> int:
        return sum(self.games >= least for least in SHADES)


@dataclass(frozen=True)
class Calendar:
    days: list[Day]

    @property
    def played(self) -> list[Day]:
        return [day for day in self.days if day.games]

    @property
    def month_starts(self) -> list[Day]:
        return [day for day in self.days[::7] if day.day.day <= 7]

    @property
    def shades(self) -> list[tuple[int, str]]:
        """One SVG path for each shade. A busier day's square is larger too, so that colour is not the only cue."""
        return [
            (shade, "".join(_square(day, side) for day in self.days if day.shade == shade))
            for shade, side in enumerate(SIDES)
        ]


def _square(day: Day, side: int) -> str:
    inset = (PITCH - side) // 2
    return f"M{day.x + inset} {day.y + inset}h{side}v{side}h-{side}z"


def calendar_of(player: User) -> Calendar:
    today = timezone.localdate()
    first = today - timedelta(weeks=WEEKS - 1, days=today.weekday())
    recent = player.games.filter(ended_on__gte=first)
    games = dict(recent.values_list("ended_on").annotate(Count("status")))
    days = (first + timedelta(days=offset) for offset in range((today - first).days + 1))
    return Calendar(
        [Day(day, games.get(day, 0), index // 7 * PITCH, index % 7 * PITCH) for index, day in enumerate(days)]
    )
