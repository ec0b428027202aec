"""The site guesses the player's number. Its guesses follow from the answers, so nothing is stored."""

import re
from dataclasses import dataclass
from functools import lru_cache

from common.refusal import Refusal, gettext_noop
from common.typed import normalized
from games.bulls.rules import MAX_GUESSES, MAX_LENGTH, Answer, Clue, Setup, score
from games.bulls.solver import strategy
from games.bulls.solver.candidates import fitting
from games.bulls.solver.entropy import choose

ANSWER = re.compile(r"(?:([0-9]{1,2})A)?(?:([0-9]{1,2})B)?", re.IGNORECASE)
MAX_QUOTED = 20


@dataclass(frozen=True)
class ReversePosition:
    clues: tuple[Clue, ...]
    guess: str | None  # None when the answers contradict each other
    remaining: int

    @property
    def solved(self) -> bool:
        return bool(self.clues) and self.clues[-1].guess == self.guess


def possible_answers(length: int) -> list[Answer]:
    fewest_shared = 2 * length - MAX_LENGTH  # two long codes cannot avoid each other's digits
    return [
        Answer(bulls, cows)
        for bulls in range(length + 1)
        for cows in range(length - bulls + 1)
        if bulls + cows >= fewest_shared and (bulls, cows) != (length - 1, 1)  # a lone cow has nowhere to go
    ]


def read_answers(text: str, length: int) -> tuple[Answer, ...]:
    """Comma-separated answers as people type them: `1a2b`, `２Ｂ` and spaces are fine."""
    plain = "".join(normalized(text).split())
    words = [word for word in re.split("[,、]", plain) if word]
    if len(words) > MAX_GUESSES:
        raise Refusal(gettext_noop("Too many answers: a game has at most %(limit)d."), limit=MAX_GUESSES)
    return tuple(_read_answer(word, length) for word in words)


def _read_answer(word: str, length: int) -> Answer:
    match = ANSWER.fullmatch(word)
    if not match:
        quoted = "".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in word[:MAX_QUOTED])
        raise Refusal(
            gettext_noop("“%(text)s” is not an answer. Write it like 1A2B, with commas between answers."),
            text=quoted + "…" * (len(word) > MAX_QUOTED),
        )
    answer = Answer(*map(int, match.groups("0")))
    if answer not in possible_answers(length):
        raise Refusal(
            gettext_noop("%(answer)s is impossible with a %(length)d-digit number."),
            answer=answer,
            length=length,
        )
    return answer


def play(length: int, answers: tuple[Answer, ...]) -> ReversePosition:
    current = _position(length, ())
    for number, answer in enumerate(answers, start=1):
        if current.guess is None:
            break
        if current.solved:
            raise Refusal(
                gettext_noop("Answer %(number)d already says that the number was found, so none can follow it."),
                number=number - 1,
            )
        current = _position(length, (*current.clues, Clue(current.guess, answer)))
    return current


@lru_cache(maxsize=4096)  # each request replays its whole game, and only the last round is new
def _position(length: int, clues: tuple[Clue, ...]) -> ReversePosition:
    setup = Setup(length, MAX_GUESSES)
    candidates = fitting(setup, clues)
    if candidates.count <= 1:
        return ReversePosition(clues, next(iter(candidates.listed()), None), candidates.count)
    if length in strategy.FEWEST_GUESSES:
        return ReversePosition(clues, strategy.next_guess(length, (clue.answer for clue in clues)), candidates.count)
    return ReversePosition(clues, choose(setup, clues, candidates).guess, candidates.count)


def wrong_answers(clues: tuple[Clue, ...], secret: str) -> list[tuple[int, Answer]]:
    """The index of each answer that is wrong for `secret`, with the right one."""
    return [(index, right) for index, (guess, answer) in enumerate(clues) if (right := score(secret, guess)) != answer]
