"""Any position, from guesses and answers that someone has typed."""

from typing import NamedTuple

from games.bulls.rules import Clue, Setup
from games.bulls.solver.candidates import fitting
from games.bulls.solver.contradiction import Contradiction, contradiction
from games.bulls.solver.facts import Facts, facts
from games.bulls.solver.hint import Hint, hint

MAX_LISTED = 100


class Analysis(NamedTuple):
    remaining: int
    numbers: tuple[str, ...]  # the first of them
    facts: Facts
    hint: Hint | None  # None once the game is over
    found: bool


def analyse(setup: Setup, clues: tuple[Clue, ...]) -> Analysis | Contradiction:
    candidates = fitting(setup, clues)
    if not candidates.count:
        return contradiction(setup, clues)
    found = any(clue.answer.a == setup.length for clue in clues)
    advice = None if found or len(clues) >= setup.max_guesses else hint(setup, clues)
    known = advice.facts if advice else facts(setup, clues)
    return Analysis(candidates.count, candidates.first(MAX_LISTED), known, advice, found)
