"""The rules of Bulls & Cows."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any, NamedTuple

from common.refusal import Refusal, gettext_noop
from common.typed import visible

DIGITS = "0123456789"
MAX_LENGTH = len(DIGITS)
MAX_GUESSES = 100
FULL_WIDTH = str.maketrans("０１２３４５６７８９", DIGITS)


class Answer(NamedTuple):
    a: int  # bulls: right digit, right place
    b: int  # cows: right digit, wrong place

    def __str__(self) -> str:
        return f"{self.a}A{self.b}B"


class Clue(NamedTuple):
    guess: str
    answer: Answer


@dataclass(frozen=True)
class Setup:
    length: int
    max_guesses: int
    leading_zero: bool = True
    strict: bool = False


@dataclass(frozen=True)
class State:
    setup: Setup
    secret: str
    clues: tuple[Clue, ...] = ()

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].guess == self.secret

    @property
    def lost(self) -> bool:
        return not self.won and len(self.clues) >= self.setup.max_guesses


def score(secret: str, guess: str) -> Answer:
    bulls = sum(s == g for s, g in zip(secret, guess, strict=True))
    return Answer(bulls, len(set(secret) & set(guess)) - bulls)


def broken_clue(code: str, clues: tuple[Clue, ...]) -> int | None:
    """The index of the first clue that rules `code` out, if one does."""
    return next((i for i, clue in enumerate(clues) if score(code, clue.guess) != clue.answer), None)


def draw_secret(setup: Setup, rng: Random) -> str:
    while True:
        code = "".join(rng.sample(DIGITS, setup.length))
        if setup.leading_zero or code[0] != "0":
            return code


def read_code(text: str, length: int, *, leading_zero: bool = True) -> str:
    """A guess or a secret as people type it: full-width digits and spaces are fine."""
    code = "".join(visible(text).split()).translate(FULL_WIDTH)
    if not code:
        raise Refusal(gettext_noop("Nothing was entered. Type a %(length)d-digit number."), length=length)
    if non_digit := next((char for char in code if char not in DIGITS), None):
        raise Refusal(
            gettext_noop("“%(char)s” is not a digit. Use only 0 to 9."),
            char=non_digit if non_digit.isprintable() else f"U+{ord(non_digit):04X}",
        )
    if len(code) != length:
        raise Refusal(
            gettext_noop("Wrong length: it takes a %(length)d-digit number, and that one has %(count)d."),
            length=length,
            count=len(code),
        )
    if repeated := next((digit for digit in code if code.count(digit) > 1), None):
        raise Refusal(gettext_noop("The digit %(digit)s is repeated. All digits must differ."), digit=repeated)
    if code[0] == "0" and not leading_zero:
        raise Refusal(gettext_noop("In this game the first digit cannot be 0."))
    return code


def read_position(position: dict[str, Any]) -> tuple[Setup, tuple[Clue, ...]]:
    """The position that a drill stores, whose keys are those of a game's export."""
    clues = tuple(Clue(each["guess"], Answer(each["a"], each["b"])) for each in position["guesses"])
    return Setup(position["length"], MAX_GUESSES, position["leading_zero"]), clues


def play(state: State, text: str) -> State:
    guess = read_code(text, state.setup.length, leading_zero=state.setup.leading_zero)
    if any(clue.guess == guess for clue in state.clues):
        raise Refusal(gettext_noop("You have already guessed %(guess)s."), guess=guess)
    if state.setup.strict and (index := broken_clue(guess, state.clues)) is not None:
        earlier, answer = state.clues[index]
        raise Refusal(
            gettext_noop(
                "Strict mode: %(guess)s breaks answer %(number)d: %(earlier)s scored %(answer)s, "
                "but would score %(would)s if the secret were %(guess)s."
            ),
            guess=guess,
            number=index + 1,
            earlier=earlier,
            answer=answer,
            would=score(guess, earlier),
        )
    return replace(state, clues=(*state.clues, Clue(guess, score(state.secret, guess))))


def progress(setup: Setup, clues: tuple[Clue, ...]) -> float:
    """The best answer so far, from 0 to 1, with a cow worth half a bull."""
    return max((2 * a + b for _guess, (a, b) in clues), default=0) / (2 * setup.length)
