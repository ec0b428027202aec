"""A strong next guess, and how many codes still fit."""

from dataclasses import dataclass

from common.refusal import Refusal, gettext_noop
from games.bulls.rules import Clue, Setup
from games.bulls.solver.entropy import choose
from games.bulls.solver.pool import fitting


@dataclass(frozen=True)
class Hint:
    guess: str
    remaining: int


def hint(setup: Setup, clues: tuple[Clue, ...]) -> Hint:
    if any(clue.answer.a == setup.length for clue in clues):
        raise Refusal(gettext_noop("The number has already been found."))
    pool = fitting(setup, clues)
    if not pool.count:
        raise Refusal(gettext_noop("No number fits all of these answers."))
    return Hint(choose(setup, clues, pool).guess, pool.count)
