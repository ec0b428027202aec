"""The site guesses the player's number. Its guesses follow from the answers, so nothing is stored."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from common.refusal import Refusal
from games.bulls.answers import ALREADY_FOUND
from games.bulls.rules import MAX_GUESSES, Answer, Clue, Setup, score
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.choice import choose
from games.bulls.solver.codeset import CodeSet


@dataclass(frozen=True)
class ReversePosition:
    clues: tuple[Clue, ...]
    guess: str | None  # None when the answers contradict each other
    remaining: int

    @property
    def solved(self) -> bool:
        return bool(self.clues) and self.clues[-1].guess == self.guess


def play(length: int, answers: tuple[Answer, ...]) -> ReversePosition:
    current = _position(length, ())
    for number, answer in enumerate(answers, start=1):
        if current.guess is None:
            break
        if current.solved:
            raise Refusal(ALREADY_FOUND, number=number - 1)
        current = _position(length, (*current.clues, Clue(current.guess, answer)))
    return current


@lru_cache(maxsize=4096)  # each request replays its whole game, and only the last position is new
def _position(length: int, clues: tuple[Clue, ...]) -> ReversePosition:
    setup = Setup(length, MAX_GUESSES)
    if length in strategy.TOTAL_GUESSES:  # The strategy needs only a count, which a `CodeSet` gives far sooner.
        codes = CodeSet.fitting(setup, clues)
        if codes.count <= 1:
            return ReversePosition(clues, codes.draw(Random(0)) if codes.count else None, codes.count)
        return ReversePosition(clues, strategy.next_guess(length, (clue.answer for clue in clues)), codes.count)
    candidates = fitting(setup, clues)
    if candidates.count <= 1:
        return ReversePosition(clues, next(iter(candidates.listed()), None), candidates.count)
    return ReversePosition(clues, choose(setup, clues, candidates).guess, candidates.count)


def wrong_answers(clues: tuple[Clue, ...], secret: str) -> list[tuple[int, Answer]]:
    """The index of each answer that is wrong for `secret`, with the right one."""
    return [(index, right) for index, (guess, answer) in enumerate(clues) if (right := score(secret, guess)) != answer]
