"""The leaderboard of drill ratings."""

from django.db.models import Q

from accounts.models import User
from games.protocol import AnyGameType
from games.ranking import Ranking
from training.models.learners import ON_LEADERBOARD, Learner


def rating_board(game_type: AnyGameType, players: Q) -> Ranking[Learner]:
    """The settled ratings of those `players` who are not banned."""
    rows = Learner.objects.filter(ON_LEADERBOARD, players, game_key=game_type.key)
    return Ranking(rows.exclude(player__in=User.objects.filter(is_active=False)), ("-rating",))
