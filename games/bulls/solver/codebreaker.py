"""The computer in a race or a duel. It sees only its own answers, and `seed` makes each game's guesses differ."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.choice import choose
from games.bulls.solver.codes import as_text


class Skill(NamedTuple):
    wild_guesses: int  # how many it makes before it reads any answer
    overlooks: float  # the chance that it overlooks an answer when it chooses a guess, unless that is the latest


SKILLS = {"easy": Skill(5, 0.9), "medium": Skill(3, 0.55), "hard": Skill(1, 0.3), "expert": Skill(1, 0)}


def guess(rival: str, setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    return _best_guess(setup, clues, seed) if rival == "best" else _fitting_guess(SKILLS[rival], setup, clues, seed)


def _best_guess(setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    stored = _stored_guess(setup, clues, seed)
    if stored and setup.leading_zero:
        return stored
    # The strategies allow for a leading zero. Without one, an exact search may do better.
    chosen = choose(setup, clues, fitting(setup, clues))
    return stored if stored and chosen.estimate else chosen.guess


def _fitting_guess(skill: Skill, setup: Setup, clues: tuple[Clue, ...], seed: str) -> str:
    """Any new code that fits the answers which it remembers. Strict rules do not let it overlook one."""
    rng = np.random.default_rng(Random(f"{seed}:{len(clues)}").getrandbits(64))
    remembered = (*(clue for clue in clues[:-1] if rng.random() >= skill.overlooks), *clues[-1:])
    candidates = fitting(setup, clues if setup.strict else () if len(clues) < skill.wild_guesses else remembered)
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
    stored = guess_at(len(clues))
    return stored if setup.leading_zero or stored[0] != "0" else None
