"""The skill of a guess, from 0 to 100, and the verdict on it."""

import math
from enum import StrEnum

# The least skill for each verdict.
BEST_SKILL, GOOD_SKILL, FAIR_SKILL = 100, 80, 50
BEST_ESTIMATE = 98  # an estimate cannot tell guesses this close apart


class GuessVerdict(StrEnum):
    SOLVED = "solved"  # named the only code left
    HIT = "hit"  # won while other codes fitted too
    BEST = "best"  # no guess was better
    GOOD = "good"  # could have won, and was nearly the best
    PROBE = "probe"  # could not win, but was nearly the best
    FAIR = "fair"
    LAST_CHANCE = "last_chance"  # the last guess allowed, at a code that fitted
    WEAK = "weak"
    WASTED = "wasted"  # its answer was known beforehand
    MISSED = "missed"  # one code was left, and this was another
    NO_CHANCE = "no_chance"  # the last guess allowed, at a code that did not fit

    @property
    def mistake(self) -> bool:
        return self in (GuessVerdict.WEAK, GuessVerdict.WASTED, GuessVerdict.MISSED, GuessVerdict.NO_CHANCE)


def skill_after_losing(*, chance: float = 0, guesses: float = 0) -> int:
    """For a guess that gave away this share of the chance of winning, and took this many more guesses on average.

    A whole guess costs all the skill, and so does half of the chance. The least loss costs a point.
    """
    return max(0, 100 - math.ceil(round(100 * max(2 * chance, guesses, 0), 6)))


def verdict(*, codes: int, answers: int, skill: int, estimate: bool, fits: bool, won: bool, last: bool) -> GuessVerdict:
    """For a guess that could get so many different `answers` from the `codes` that were left."""
    if codes == 1:
        return GuessVerdict.SOLVED if won else GuessVerdict.MISSED
    if won:
        return GuessVerdict.HIT
    if last:
        return GuessVerdict.LAST_CHANCE if fits else GuessVerdict.NO_CHANCE
    if answers == 1:
        return GuessVerdict.WASTED
    if skill < GOOD_SKILL:
        return GuessVerdict.FAIR if skill >= FAIR_SKILL else GuessVerdict.WEAK
    if (fits and skill >= BEST_ESTIMATE) if estimate else skill == BEST_SKILL:
        return GuessVerdict.BEST
    return GuessVerdict.GOOD if fits else GuessVerdict.PROBE
