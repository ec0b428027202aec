from datetime import date, timedelta

from django.db import models
from django.db.models import Q

from accounts.models import User
from games.models import PUBLIC_ID_LENGTH, AtLevel

ALL_TIME = date.min  # the `period` of a standing that sums all the weeks
MIN_GAMES_FOR_RATE = 10
MIN_WINS_FOR_AVERAGE = 5

# The sort order of each leaderboard, best first. A standing is listed only if the first of those fields is set.
ORDERS = {"best": ("best_score", "best_ms"), "rate": ("-rate", "-won"), "average": ("average",), "speed": ("-speed",)}


def week_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def qualifies(by: str) -> Q:
    """Select the standings that are listed on the leaderboard with this order."""
    return Q(**{f"{ORDERS[by][0].removeprefix('-')}__isnull": False})


class Standing(AtLevel):
    """One player's results at one level in one period. Derived from their games: see `leaderboard.standings`."""

    player = models.ForeignKey(User, models.CASCADE, related_name="standings", db_index=False)
    period = models.DateField()  # a week's Monday, or ALL_TIME
    style = models.CharField(max_length=16, blank=True)  # if set, such as "no flags", only wins in that style count

    best_score = models.PositiveBigIntegerField(null=True)
    best_ms = models.PositiveBigIntegerField(null=True)
    speed = models.FloatField(null=True)
    # The public ids of the games that set the best score and the best speed.
    best_game = models.CharField(max_length=PUBLIC_ID_LENGTH, blank=True)
    speed_game = models.CharField(max_length=PUBLIC_ID_LENGTH, blank=True)
    # The counts and averages leave out games begun as a guest, because a guest can choose to keep only the wins.
    played = models.PositiveIntegerField()
    won = models.PositiveIntegerField()
    score_total = models.PositiveBigIntegerField()
    score_count = models.PositiveIntegerField()
    rate = models.FloatField(null=True)
    average = models.FloatField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_standing", fields=["player", "game_key", "level", "style", "period"])
        ]
        indexes = [
            models.Index(
                name=f"standing_{by}",
                fields=["game_key", "level", "style", "period", *order, "player"],
                condition=qualifies(by),
            )
            for by, order in ORDERS.items()
        ]

    def __str__(self) -> str:
        return f"Standing at {self.game_key} {self.level}"
