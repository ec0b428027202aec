"""What a player's stored verdicts say of them."""

from dataclasses import dataclass
from typing import NamedTuple

from training.insights.patterns import Missed, missed_patterns
from training.models import Learner
from training.models.insights import Ending

MOST_GAMES = 100
FEWEST_COMPARED = 3  # games in each half
CLEAR_CHANGE = 1.25  # one rate against the other


class Judged(NamedTuple):
    ending: str
    moves: int
    mistakes: int


class Progress(NamedTuple):
    """Mistakes in 100 moves, in the latest `games` and in as many before them."""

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
    games: list[Judged]  # newest first
    missed: list[Missed]

    @property
    def lost_by_luck(self) -> int:
        return sum(game.ending == Ending.LUCK for game in self.games)

    @property
    def lost_by_mistake(self) -> int:
        return sum(game.ending == Ending.MISTAKE for game in self.games)

    @property
    def progress(self) -> Progress | None:
        half = len(self.games) // 2
        if half < FEWEST_COMPARED:
            return None
        return Progress(half, _rate(self.games[:half]), _rate(self.games[half : 2 * half]))


def insights_of(learner: Learner) -> Insights:
    verdicts = learner.verdicts.filter(counted=True, moves__gt=0).order_by("-ended_at")
    games = [Judged(*row) for row in verdicts.values_list(*Judged._fields)[:MOST_GAMES]]
    return Insights(games, missed_patterns([learner.player_id or 0], game_key=learner.game_key, most=3))


def _rate(games: list[Judged]) -> float:
    return 100 * sum(game.mistakes for game in games) / sum(game.moves for game in games)
