"""The calendar of past dailies, five weeks to a page."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from django.http import Http404

from challenges.daily import DAY, Record
from challenges.models import Challenge

WEEKS = 5
SPAN = timedelta(weeks=WEEKS)


class Square(NamedTuple):
    day: date
    challenge: Challenge | None  # None on a day that had no puzzle, or that has not come
    outcome: str  # empty without an attempt


@dataclass(frozen=True)
class Weeks:
    number: int  # page 1 ends with this week, and later pages go back
    first: date
    dailies: dict[tuple[str, date | None], Challenge]
    has_earlier: bool

    @property
    def last(self) -> date:
        return self.first + SPAN - DAY

    def of(self, record: Record) -> list[list[Square]]:
        """A row for each week, from Monday."""

        def square(day: date) -> Square:
            attempt = record.days.get(day)
            return Square(day, self.dailies.get((record.game_type.key, day)), attempt.outcome if attempt else "")

        return [[square(self.first + (7 * week + day) * DAY) for day in range(7)] for week in range(WEEKS)]


def weeks_on(page: int, today: date) -> Weeks:
    next_monday = today + (7 - today.weekday()) * DAY
    if page * SPAN.days >= next_monday.toordinal():
        raise Http404
    first = next_monday - page * SPAN
    dailies = Challenge.objects.filter(day__gte=first, day__lt=first + SPAN).only("public_id", "game_key", "day")
    has_earlier = Challenge.objects.filter(day__lt=first).exists()
    return Weeks(page, first, {(each.game_key, each.day): each for each in dailies}, has_earlier)
