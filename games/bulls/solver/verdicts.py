"""One verdict for each guess of Bulls & Cows."""

from enum import StrEnum

# The least skill, from 0 to 100, for each.
BEST_SKILL, GOOD_SKILL, FAIR_SKILL = 98, 80, 60


class GuessVerdict(StrEnum):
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
        return self in (GuessVerdict.WEAK, GuessVerdict.WASTED, GuessVerdict.MISSED, GuessVerdict.NO_CHANCE)


def verdict(*, codes: int, answers: int, skill: int, fits: bool, won: bool, last: bool) -> GuessVerdict:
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
    if not fits:
        return (
            GuessVerdict.PROBE if codes > 2 else GuessVerdict.FAIR
        )  # of two codes, either would tell as much and might win
    return GuessVerdict.BEST if skill >= BEST_SKILL else GuessVerdict.GOOD
