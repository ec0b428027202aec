"""The best next guess, why it is good, and what the answers prove so far."""

from dataclasses import dataclass

from games.bulls.rules import Answer, Clue, Setup
from games.bulls.solver.candidates import fitting
from games.bulls.solver.choice import choose
from games.bulls.solver.exact import Outlook
from games.bulls.solver.facts import Facts, facts


@dataclass(frozen=True)
class Hint:
    guess: str
    estimate: bool  # the position was too large to search, so a better guess may exist
    outlook: Outlook | None  # None if there was no search
    remaining: int  # codes that still fit
    can_win: bool
    answers: int  # how many different ones the guess can get
    worst: int  # codes left by the answer that leaves the most
    untried: str  # its digits that no guess has had
    facts: Facts


def hint(setup: Setup, clues: tuple[Clue, ...]) -> Hint:
    """Some code must fit the clues, and none of them may have found it."""
    candidates = fitting(setup, clues)
    guess, estimate, outlook = choose(setup, clues, candidates)
    parts = candidates.split(guess)
    return Hint(
        guess=guess,
        estimate=estimate,
        outlook=outlook,
        remaining=candidates.count,
        can_win=Answer(setup.length, 0) in parts,
        answers=len(parts),
        worst=max(parts.values()),
        untried="".join(digit for digit in guess if not any(digit in clue.guess for clue in clues)),
        facts=facts(setup, clues),
    )
