"""The site as a rival in a duel. It sees only its own answers, and `seed` makes each game's guesses differ."""

from random import Random

import numpy as np

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import as_text
from games.bulls.solver.entropy import choose

STRATEGY_GUESSES = 7  # the most that a stored strategy takes
EASY_MEMORY = 3


def best_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    plain = setup.leading_zero and not setup.strict
    if not (plain and setup.length in strategy.FEWEST_GUESSES and setup.max_guesses >= STRATEGY_GUESSES):
        return choose(setup, clues, fitting(setup, clues)).guess
    # With the digits renamed, no secret is always the strategy's worst.
    renamed = str.maketrans(DIGITS, "".join(Random(seed).sample(DIGITS, len(DIGITS))))
    return strategy.next_guess(setup.length, (clue.answer for clue in clues)).translate(renamed)


def easy_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    """Any new code that fits its latest answers: it forgets the others, unless the rules do not let it."""
    candidates = fitting(setup, clues if setup.strict else clues[-EASY_MEMORY:])
    rng = np.random.default_rng(Random(f"{seed}:{len(clues)}").getrandbits(64))
    tried = {clue.guess for clue in clues}
    return next(code for code in map(as_text, candidates.sample(len(clues) + 1, rng)) if code not in tried)
