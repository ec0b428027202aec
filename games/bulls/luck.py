"""How unlikely a run of quick wins is, however well one plays."""

import math
from collections.abc import Sequence

from games.bulls.rules import DIGITS, Setup

LUCKY = 0.05  # a win with at most this chance is lucky
# A run of games with less than this chance is held for a moderator. Nine runs are tried after each game, so even a
# perfect honest player is held after fewer than one game in a million.
TOO_LUCKY = 1e-7


def chance(setup: Setup, guesses: int) -> float:
    """An upper bound on any strategy's chance to win within so many guesses.

    Each guess can hit one code, and splits the rest among the other answers.
    """
    codes = math.perm(len(DIGITS), setup.length) * (1 if setup.leading_zero else 0.9)
    # Every (a, b) with a + b <= length, less the win and the impossible "all but one in place, one misplaced".
    other_answers = math.comb(setup.length + 2, 2) - 2
    return min(1.0, float(sum(other_answers**depth for depth in range(guesses)) / codes))


def combined(chances: Sequence[float]) -> float:
    """The chance of a run at least this lucky, by Fisher's method."""
    product = math.prod(chances)
    return product * sum((-math.log(product)) ** n / math.factorial(n) for n in range(len(chances)))


def too_lucky(chances: Sequence[float]) -> int:
    """The length of the shortest run, from the newest game back, that chance does not explain; or 0."""
    runs = range(2, len(chances) + 1) if chances[0] <= LUCKY else ()
    return next((length for length in runs if combined(chances[:length]) < TOO_LUCKY), 0)
