"""A simulation: how well 40 drills order players whose skill is known."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import correlation

from training import rating

DRILLS = 40
SKILLS = (500, 2200)
BLIND = -10_000  # the skill of a player who only guesses
MISJUDGED = 200  # the deviation of a drill's real difficulty from the one that its proof gives

# Takes the difficulty that is asked for. Gives the drill's own difficulty, and the chance of a lucky guess.
Maker = Callable[[Random, int], tuple[int, float]]


def rated(skill: float, make: Maker, rng: Random, drills: int = DRILLS) -> int:
    """A player who solves a drill with the odds of chess ratings, and otherwise guesses."""
    current = rating.Rating()
    for _ in range(drills):
        difficulty, luck = make(rng, rating.next_difficulty(current.points, rng))
        solves = 1 / (1 + 10 ** ((rng.gauss(difficulty, MISJUDGED) - skill) / 400))
        current = rating.after(current, difficulty, right=rng.random() < solves + (1 - solves) * luck)
    return current.points


def rank_correlation(make: Maker, players: int, rng: Random) -> float:
    skills = [rng.uniform(*SKILLS) for _ in range(players)]
    ratings = [rated(skill, make, rng) for skill in skills]
    return correlation(_ranks(skills), _ranks(ratings))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]
