"""A strong next guess, why it is strong, and what the answers prove so far."""

from dataclasses import dataclass

from common.refusal import Refusal, gettext_noop
from games.bulls.rules import Answer, Clue, Setup
from games.bulls.solver.candidates import fitting
from games.bulls.solver.entropy import choose
from games.bulls.solver.facts import Facts, facts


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
    candidates = fitting(setup, clues)
    if not candidates.count:
        raise Refusal(gettext_noop("No number fits all of these answers."))
    guess = choose(setup, clues, candidates).guess
    parts = candidates.split(guess)
    return Hint(
        guess=guess,
        remaining=candidates.count,
        can_win=Answer(setup.length, 0) in parts,
        answers=len(parts),
        worst=max(parts.values()),
        untried="".join(digit for digit in guess if not any(digit in clue.guess for clue in clues)),
        facts=facts(setup, clues),
    )
