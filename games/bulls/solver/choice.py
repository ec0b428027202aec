"""Choosing a guess: the best one where the codes left can be searched, and elsewhere an estimate by entropy."""

from typing import NamedTuple

from games.bulls.rules import Clue, Setup
from games.bulls.solver import entropy, exact, openings
from games.bulls.solver.budget import Budget, OverBudget
from games.bulls.solver.candidates import Candidates
from games.bulls.solver.codes import as_codes
from games.bulls.solver.exact import ExactSearch, Outlook

WORK = 250_000_000  # for one search, in the unit of `exact`
SHORT_WORK = 20 * WORK  # up to 3 digits. No position is known to need this much
MOST_CODES = 150  # a search of more would run out of work, unless the codes are short or only two guesses are left


class Choice(NamedTuple):
    guess: str
    estimate: bool  # if so, a better guess may exist
    outlook: Outlook | None = None  # None if there was no search


class Solved(NamedTuple):
    search: ExactSearch
    guess: str
    outlook: Outlook


def choose(setup: Setup, clues: tuple[Clue, ...], candidates: Candidates) -> Choice:
    """`candidates` are the codes that fit `clues`."""
    if solved := solve(setup, clues, candidates, Budget(search_work(setup))):
        return Choice(solved.guess, estimate=False, outlook=solved.outlook)
    return choose_by_entropy(setup, clues, candidates)


def search_work(setup: Setup) -> int:
    return SHORT_WORK if setup.length <= openings.LENGTH else WORK


def solve(setup: Setup, clues: tuple[Clue, ...], candidates: Candidates, budget: Budget) -> Solved | None:
    """The position's best guess, or None if finding it takes more than `budget`."""
    shallow = setup.length <= openings.LENGTH or setup.max_guesses - len(clues) <= 2
    if candidates.count > (exact.MOST_CODES if shallow else MOST_CODES):
        return None
    search = ExactSearch(setup, clues, as_codes(candidates.listed()), budget, openings.book(setup))
    try:
        guess, cost = search.best()
    except OverBudget:
        return None
    return Solved(search, guess, search.outlook(cost))


def choose_by_entropy(
    setup: Setup, clues: tuple[Clue, ...], candidates: Candidates, work: int = entropy.WORK
) -> Choice:
    """An estimate, except in two positions that need no search."""
    guess = entropy.best_guess(setup, clues, candidates, work)
    if setup.max_guesses - len(clues) == 1:  # any code that fits is as good as another
        return Choice(guess, estimate=False, outlook=Outlook(candidates.count, wins=1, guesses=candidates.count))
    all_alike = not clues and setup.leading_zero
    return Choice(guess, estimate=not all_alike)
