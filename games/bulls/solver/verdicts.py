"""One verdict for each guess of Bulls & Cows."""

from enum import StrEnum

# The least skill, from 0 to 100, for each.
BEST_SKILL, GOOD_SKILL, FAIR_SKILL = 98, 80, 60


class Verdict(StrEnum):
    SOLVED = "solved"  # named the only code left
    HIT = "hit"  # won while other codes fitted too
    BEST = "best"
    GOOD = "good"
    PROBE = "probe"  # could not win, but stood to tell much
    FAIR = "fair"
    LAST_CHANCE = "last_chance"  # the last guess allowed, at a code that fitted
    WEAK = "weak"
    WASTED = "wasted"  # its answer was known beforehand
    MISSED = "missed"  # one code was left, and this was another
    NO_CHANCE = "no_chance"  # the last guess allowed, at a code that did not fit

    @property
    def mistake(self) -> bool:
        return self in (Verdict.WEAK, Verdict.WASTED, Verdict.MISSED, Verdict.NO_CHANCE)


def verdict(*, codes: int, answers: int, skill: int, fits: bool, won: bool, last: bool) -> Verdict:
    """For a guess that could get so many different `answers` from the `codes` that were left."""
    if codes == 1:
        return Verdict.SOLVED if won else Verdict.MISSED
    if won:
        return Verdict.HIT
    if last:
        return Verdict.LAST_CHANCE if fits else Verdict.NO_CHANCE
    if answers == 1:
        return Verdict.WASTED
    if skill < GOOD_SKILL:
        return Verdict.FAIR if skill >= FAIR_SKILL else Verdict.WEAK
    if not fits:
        return Verdict.PROBE if codes > 2 else Verdict.FAIR  # of two codes, either would tell as much and might win
    return Verdict.BEST if skill >= BEST_SKILL else Verdict.GOOD
