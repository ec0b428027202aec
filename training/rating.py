"""Drill ratings. Each first answer is a match between the player and the drill, whose own rating never moves."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from training.solver_results import EASIEST, HARDEST

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

# Before so many rated drills a lucky run can carry a rating far, so it is marked as uncertain and not listed.
SETTLED_AFTER = 20
LOWEST = 100
# The next drill is this far from the rating, so that a few more answers are right than wrong.
DIFFICULTY_RANGE = (-200, 50)
# With these two deviations, 400 points make odds of about 10 to 1, as in chess.
DRILL_DEVIATION = 100
PERFORMANCE_DEVIATION = 100
# Skill may drift this far between two drills, which lets a rating follow a player who is learning.
DRIFT = 12


class Rating(NamedTuple):
    points: int = 800
    deviation: float = 400.0


def next_difficulty(points: int, rng: Random) -> int:
    return min(max(points + rng.randint(*DIFFICULTY_RANGE), EASIEST), HARDEST)


def load_model() -> "BradleyTerryFull":
    """The library is slow to import. Call this before a transaction, which on SQLite would hold up every move."""
    from openskill.models import BradleyTerryFull

    # By default the library shrinks the deviation more slowly, to suit matches of many players. `gamma` turns that off.
    return BradleyTerryFull(beta=PERFORMANCE_DEVIATION, tau=DRIFT, gamma=lambda *args, **kwargs: 1.0)


def after(rating: Rating, difficulty: int, *, right: bool) -> Rating:
    model = load_model()
    teams = [[model.rating(*rating)], [model.rating(difficulty, DRILL_DEVIATION)]]
    (player,), _ = model.rate(teams, scores=[right, not right])
    return Rating(max(LOWEST, round(player.mu)), player.sigma)
