"""Adding up games into the figures of a standing. Nothing here makes a query."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple, Self

from games.protocol import Status
from leaderboard.models import ALL_TIME, MIN_GAMES_FOR_RATE, MIN_WINS_FOR_AVERAGE, Standing, week_of


class GameResult(NamedTuple):
    """The fields of a finished game that the leaderboards use."""

    public_id: str
    game_key: str
    level: str
    ended_on: date
    status: str
    score: int | None
    elapsed_ms: int
    speed: float | None = None
    style: str = ""
    hinted: bool = False
    as_guest: bool = False


class StandingKey(NamedTuple):
    """Tells one of a player's standings from their others."""

    game_key: str
    level: str
    style: str
    period: date  # a Monday, or ALL_TIME


@dataclass(frozen=True)
class Totals:
    """The figures of one game, or of several that have been added together."""

    best: tuple[int, int, str] | None = None  # the score, the milliseconds and the game's public id
    fastest: tuple[float, str] | None = None  # the speed and the game's public id
    played: int = 0
    won: int = 0
    score_total: int = 0
    score_count: int = 0

    @classmethod
    def of_game(cls, game: GameResult) -> Self:
        won, score = game.status == Status.WON and not game.hinted, game.score
        best = (score, game.elapsed_ms, game.public_id) if won and score is not None else None
        fastest = (game.speed, game.public_id) if best and game.speed is not None else None
        return cls(best, fastest) if game.as_guest else cls(best, fastest, 1, won, score or 0, score is not None)

    @classmethod
    def of_standing(cls, row: Standing) -> Self:
        best = None if row.best_score is None or row.best_ms is None else (row.best_score, row.best_ms, row.best_game)
        fastest = None if row.speed is None else (row.speed, row.speed_game)
        return cls(best, fastest, row.played, row.won, row.score_total, row.score_count)

    def __add__(self, other: Self) -> "Totals":
        return Totals(
            min(filter(None, (self.best, other.best)), default=None),
            max(filter(None, (self.fastest, other.fastest)), default=None),
            self.played + other.played,
            self.won + other.won,
            self.score_total + other.score_total,
            self.score_count + other.score_count,
        )

    def standing(self, player_id: int, key: StandingKey) -> Standing:
        row = Standing(player_id=player_id, **key._asdict())
        row.played, row.won = self.played, self.won
        row.score_total, row.score_count = self.score_total, self.score_count
        if self.best:
            row.best_score, row.best_ms, row.best_game = self.best
        if self.fastest:
            row.speed, row.speed_game = self.fastest
        if self.played >= MIN_GAMES_FOR_RATE and not key.style:
            row.rate = self.won / self.played
        if min(self.won, self.score_count) >= MIN_WINS_FOR_AVERAGE:  # a paused win has no score
            row.average = self.score_total / self.score_count
        return row


def by_week(games: Iterable[GameResult]) -> dict[StandingKey, Totals]:
    return _add_up(entry for game in games for entry in _entries(game))


def all_time(weeks: Mapping[StandingKey, Totals]) -> dict[StandingKey, Totals]:
    return _add_up((week._replace(period=ALL_TIME), totals) for week, totals in weeks.items())


def _entries(game: GameResult) -> Iterator[tuple[StandingKey, Totals]]:
    totals, week = Totals.of_game(game), StandingKey(game.game_key, game.level, "", week_of(game.ended_on))
    yield week, totals
    # A style counts only wins and has no success rate, because a player about to lose could leave the style first.
    if game.style and totals.best:
        yield week._replace(style=game.style), totals


def _add_up(entries: Iterable[tuple[StandingKey, Totals]]) -> dict[StandingKey, Totals]:
    totals: dict[StandingKey, Totals] = defaultdict(Totals)
    for key, figures in entries:
        totals[key] += figures
    return totals
