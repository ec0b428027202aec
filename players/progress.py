"""How a player has done at one level, over time."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Min, Sum

from common import charts
from games.models import CLEAN_WIN, GameSessionQuerySet

MOST_POINTS = 24


class Point(NamedTuple):
    day: date  # a point covers several days, and this is the last
    best: int | None  # so far
    average: float | None  # of those days


@dataclass(frozen=True)
class Trend:
    points: list[Point]

    @property
    def ceiling(self) -> float:
        return max((point.average or 0 for point in self.points), default=0)

    @property
    def best_line(self) -> charts.Polyline:
        return charts.line([point.best for point in self.points], self.ceiling)

    @property
    def average_line(self) -> charts.Polyline:
        return charts.line([point.average for point in self.points], self.ceiling)


def trend(results: GameSessionQuerySet) -> Trend:
    by_day = results.filter(score__isnull=False).values_list("ended_on").order_by("ended_on")
    days = list(by_day.annotate(Sum("score"), Count("score"), best=Min("score", filter=CLEAN_WIN)))
    span = math.ceil(len(days) / MOST_POINTS) or 1
    points: list[Point] = []
    best = None
    for start in range(0, len(days), span):
        dates, totals, counts, bests = zip(*days[start : start + span], strict=True)
        best = min((score for score in (best, *bests) if score is not None), default=None)
        points.append(Point(dates[-1], best, sum(totals) / sum(counts)))
    return Trend(points)


def distribution(results: GameSessionQuerySet) -> list[charts.Bar]:
    """Wins by their count of moves."""
    wins = Counter(dict(results.filter(CLEAN_WIN).values_list("score").annotate(Count("status"))))
    counts = range(1, max([10, *(score or 0 for score in wins)]) + 1) if wins else ()
    return charts.bars([(str(moves), str(wins[moves]), wins[moves]) for moves in counts])
