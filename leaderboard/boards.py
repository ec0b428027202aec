from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts import privacy
from games.protocol import AnyGameType
from games.puzzles import Level
from games.ranking import Ranking
from leaderboard.models import ALL_TIME, ORDERS, Standing, qualifies, week_of


def board(
    game_type: AnyGameType,
    level: Level,
    *,
    by: str = "best",
    period: str = "all",
    style: str = "",
    among: Q | None = None,
) -> Ranking[Standing]:
    """Of all public accounts, unless `among` says whose."""
    start = week_of(timezone.localdate()) if period == "week" else ALL_TIME
    standings = Standing.objects.filter(qualifies(by), game_key=game_type.key, level=level.key, period=start)
    return Ranking(standings.filter(among or privacy.public(), style=style), ORDERS[by])


def leaderboard_url(game_type: AnyGameType, level: Level, **query: str) -> str:
    return reverse("leaderboard:level", args=[game_type, level.name], query=query | level.checkboxes)
