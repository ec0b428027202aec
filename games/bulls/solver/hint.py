"""A strong next guess, why it is strong, and what the answers prove so far."""

from dataclasses import dataclass

from common.refusal import Refusal, gettext_noop
from games.bulls.rules import Answer, Clue, Setup
from games.bulls.solver.entropy import choose
from games.bulls.solver.facts import Facts, facts
from games.bulls.solver.pool import fitting


@dataclass(frozen=True)
class Hint:
    guess: str
    remaining: int  # codes that still fit
    can_win: bool
    answers: int  # how many different ones the guess can get
    worst: int  # codes left by the answer that leaves the most
    untried: str  # its digits that no guess has had
    facts: Facts


def hint(setup: Setup, clues: tuple[Clue, ...]) -> Hint:
    if any(clue.answer.a == setup.length for clue in clues):
        raise Refusal(gettext_noop("The number has already been found."))
    pool = fitting(setup, clues)
    if not pool.count:
        raise Refusal(gettext_noop("No number fits all of these answers."))
    guess = choose(setup, clues, pool).guess
    parts = pool.split(guess)
    return Hint(
        guess=guess,
        remaining=pool.count,
        can_win=Answer(setup.length, 0) in parts,
        answers=len(parts),
        worst=max(parts.values()),
        untried="".join(digit for digit in guess if not any(digit in clue.guess for clue in clues)),
        facts=facts(setup, clues),
    )
