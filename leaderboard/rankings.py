"""The queries behind each leaderboard."""

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts import privacy
from accounts.models import User
from games.protocol import AnyGameType
from games.puzzles import Level
from games.ranking import Ranking
from leaderboard.models import ALL_TIME, ORDERS, Standing, qualifies, week_of
from training.models.learners import ON_LEADERBOARD, Learner


def level_ranking(
    game_type: AnyGameType,
    level: Level,
    *,
    by: str = "best",
    period: str = "all",
    style: str = "",
    among: Q | None = None,
) -> Ranking[Standing]:
    """Rank the players whom `among` selects, or else all public accounts."""
    start = week_of(timezone.localdate()) if period == "week" else ALL_TIME
    standings = Standing.objects.filter(qualifies(by), game_key=game_type.key, level=level.key, period=start)
    return Ranking(standings.filter(among or privacy.public(), style=style), ORDERS[by])


def drills_ranking(game_type: AnyGameType, among: Q) -> Ranking[Learner]:
    """Rank the settled drill ratings of the players whom `among` selects, leaving out the banned."""
    rows = Learner.objects.filter(ON_LEADERBOARD, among, game_key=game_type.key)
    return Ranking(rows.exclude(player__in=User.objects.filter(is_active=False)), ("-rating",))


def leaderboard_url(game_type: AnyGameType, level: Level, **query: str) -> str:
    return reverse("leaderboard:level", args=[game_type, level.name], query=query | level.checkboxes)
