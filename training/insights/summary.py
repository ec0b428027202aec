"""A player's insights, summed up from their studied games."""

from dataclasses import dataclass
from typing import NamedTuple

from training.insights.patterns import PatternMisses, missed_patterns
from training.models import Learner, StudiedGame
from training.models.insights import Ending

MAX_GAMES = 100
MIN_COMPARED = 3  # the fewest games in each half of a trend
CLEAR_CHANGE = 1.25  # one rate must be this many times the other to count as a change


class MistakeTrend(NamedTuple):
    """Mistakes per 100 moves: `now` in the latest `games`, and `before` in as many games before those."""

    games: int
    now: float
    before: float

    @property
    def direction(self) -> str:
        if self.before > self.now * CLEAR_CHANGE:
            return "better"
        return "worse" if self.now > self.before * CLEAR_CHANGE else "steady"


@dataclass(frozen=True)
class Insights:
    games: list[StudiedGame]  # newest first
    missed: list[PatternMisses]

    @property
    def lost_by_luck(self) -> int:
        return sum(game.ending == Ending.LUCK for game in self.games)

    @property
    def lost_by_mistake(self) -> int:
        return sum(game.ending == Ending.MISTAKE for game in self.games)

    @property
    def progress(self) -> MistakeTrend | None:
        half = len(self.games) // 2
        if half < MIN_COMPARED:
            return None
        return MistakeTrend(half, _rate(self.games[:half]), _rate(self.games[half : 2 * half]))


def insights_of(learner: Learner) -> Insights:
    studied = StudiedGame.objects.current().filter(learner=learner, counted=True, moves__gt=0).order_by("-ended_at")
    games = list(studied[:MAX_GAMES])
    return Insights(games, missed_patterns([learner.player_id or 0], game_key=learner.game_key, most=3))


def _rate(games: list[StudiedGame]) -> float:
    return 100 * sum(game.mistakes for game in games) / sum(game.moves for game in games)
