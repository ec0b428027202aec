"""A learner's rating, drill by drill."""

from dataclasses import dataclass

from common import charts
from training.models import Learner

MAX_POINTS = 200


@dataclass(frozen=True)
class RatingChart:
    ratings: list[int]  # before the first drill shown, and after each
    first: int  # the number of the first drill shown

    @property
    def floor(self) -> int:
        return min(self.ratings) // 100 * 100

    @property
    def ceiling(self) -> int:
        return max(self.ratings) // 100 * 100 + 100

    @property
    def line(self) -> charts.Polyline:
        return charts.line([rating - self.floor for rating in self.ratings], self.ceiling - self.floor)


def rating_chart(learner: Learner) -> RatingChart | None:
    if not learner.tries:
        return None
    rated = learner.attempts.filter(rating_after__isnull=False).order_by("-pk")
    latest = list(rated.values_list("rating_before", "rating_after")[:MAX_POINTS])[::-1]
    ratings = [latest[0][0], *(after for _, after in latest)]
    return RatingChart([rating or 0 for rating in ratings], learner.tries - len(latest) + 1)
