"""The site as a rival in a duel. It sees only its own answers, and `seed` makes each game's guesses differ."""

from random import Random

import numpy as np

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.choice import choose
from games.bulls.solver.codes import as_text

EASY_MEMORY = 3


def best_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    stored = _stored_guess(setup, clues, seed)
    if stored and setup.leading_zero:
        return stored
    # The strategies allow for a leading zero. Without one, an exact search may do better.
    chosen = choose(setup, clues, fitting(setup, clues))
    return stored if stored and chosen.estimate else chosen.guess


def easy_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    """Any new code that fits its latest answers: it forgets the others, unless the rules do not let it."""
    candidates = fitting(setup, clues if setup.strict else clues[-EASY_MEMORY:])
    rng = np.random.default_rng(Random(f"{seed}:{len(clues)}").getrandbits(64))
    tried = {clue.guess for clue in clues}
    return next(code for code in map(as_text, candidates.sample(len(clues) + 1, rng)) if code not in tried)


def _stored_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str | None:
    """The stored strategy's guess, if the game has followed the strategy so far and the rules allow that guess."""
    if setup.strict or setup.length not in strategy.MOST_GUESSES:
        return None
    if setup.max_guesses < strategy.MOST_GUESSES[setup.length]:
        return None
    # The digits are renamed, so that no secret is always the strategy's worst.
    names = Random(seed).sample(DIGITS, len(DIGITS))
    if not setup.leading_zero:
        names.sort(key=lambda name: name == "0")  # the strategy's 9 becomes 0, as it leads few of its guesses
    renamed = str.maketrans(DIGITS, "".join(names))

    def guess_at(turn: int) -> str:
        return strategy.next_guess(setup.length, (clue.answer for clue in clues[:turn])).translate(renamed)

    if any(clue.guess != guess_at(turn) for turn, clue in enumerate(clues)):
        return None
    guess = guess_at(len(clues))
    return guess if setup.leading_zero or guess[0] != "0" else None
