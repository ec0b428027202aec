"""Which rival is nearest to a player's strength."""

from math import log
from typing import NamedTuple

from accounts.visitors import Visitor
from games.models import GameSession
from games.modes import MODES
from games.protocol import AnyGameType
from games.puzzles import Level
from games.rivals import RIVALS
from rooms.models import RivalResult

RECENT = 10  # results
FEWEST = 5  # one lucky game says little, so fewer results than this are padded with a guess


class Suggestion(NamedTuple):
    rival: str
    level: Level  # never a variant: a race settles that itself


def suggest(visitor: Visitor, game_type: AnyGameType) -> Suggestion | None:
    """The rival whose usual score is nearest to the visitor's recent ones, at the level that they last played.

    Someone with few results is taken to be as strong as the rival after the best one that they have beaten.
    """
    if not game_type.rivals:
        return None
    usual, scores = game_type.rivals.usual_scores, _recent_scores(visitor, game_type)
    last_level = scores[0][0] if scores else next(iter(usual))
    if len(scores) < FEWEST:
        scores += [(last_level, usual[last_level][_next_to_beat(visitor, game_type)])] * (FEWEST - len(scores))

    def gap(rival: int) -> float:
        """Scores are compared by their ratio, which means the same at every level."""
        return abs(sum(log(score / usual[level][rival]) for level, score in scores))

    return Suggestion(RIVALS[min(range(len(RIVALS)), key=gap)], game_type.levels[last_level])


def _recent_scores(visitor: Visitor, game_type: AnyGameType) -> list[tuple[str, float]]:
    """Each with its level's name, newest first. A game with no move shows nothing of its player."""
    games = GameSession.objects.begun_by(visitor).results().filter(game_key=game_type.key, hinted=False, turn__gt=0)
    games = games.filter(
        level__in=[key for key, level in game_type.levels.items() if level.ranked],
        mode__in=[key for key, mode in MODES.items() if mode.counts_in_stats],
        score__isnull=False,
    )
    rows = games.order_by("-ended_at").values_list("level", "score")[:RECENT]
    return [(game_type.levels[level].name, score or 1) for level, score in rows]


def _next_to_beat(visitor: Visitor, game_type: AnyGameType) -> int:
    strongest = max(map(RIVALS.index, RivalResult.objects.of(visitor).beaten(game_type.key)), default=-1)
    return min(strongest + 1, len(RIVALS) - 1)
