"""A rating treats each first try as one match between the player and the drill, whose own rating never moves."""

from random import Random
from typing import NamedTuple

from training.solver_results import EASIEST, HARDEST

SETTLED_AFTER = 20  # tries. Before that a lucky run can carry a rating far, so it is marked and not listed
LOWEST = 100
AROUND = (-200, 50)  # the difficulty of the next drill, so that a few more are right than wrong
# With these two, 400 points make odds of about 10 to 1, as in chess.
DRILL_DEVIATION = 100
PERFORMANCE_DEVIATION = 100
DRIFT = 12  # of skill between two drills, which keeps a rating free to follow a player who learns


class Rating(NamedTuple):
    points: int = 800
    deviation: float = 400.0


def next_difficulty(points: int, rng: Random) -> int:
    return min(max(points + rng.randint(*AROUND), EASIEST), HARDEST)


def after(rating: Rating, difficulty: int, *, right: bool) -> Rating:
    from openskill.models import BradleyTerryFull  # late, because it is slow to load

    # The library damps each loss of deviation, for matches of many players. A match of two needs no damping.
    model = BradleyTerryFull(beta=PERFORMANCE_DEVIATION, tau=DRIFT, gamma=lambda *args, **kwargs: 1.0)
    teams = [[model.rating(*rating)], [model.rating(difficulty, DRILL_DEVIATION)]]
    (player,), _ = model.rate(teams, scores=[right, not right])
    return Rating(max(LOWEST, round(player.mu)), player.sigma)
