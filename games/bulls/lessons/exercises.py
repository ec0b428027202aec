"""The tasks of Bulls & Cows. Their codes are short, so those that fit are found by trying them all."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from django.utils.translation import gettext as _

from common import queues
from common.refusal import Refusal, gettext_noop
from games.bulls import wording
from games.bulls.answers import possible_answers, read_clues
from games.bulls.rules import DIGITS, Clue, Setup, broken_clue, read_code, score
from games.bulls.solver.statements import Statement
from games.bulls.solver.steps import prove, solve
from games.protocol import Json


@dataclass(frozen=True)
class ScoreGuess:
    secret: str
    guess: str

    field = "score"

    @property
    def task(self) -> str:
        return _("The secret is %(secret)s. What does the guess %(guess)s score?") % vars(self)

    def read(self, text: str) -> str:
        return _chosen(text, self._choices())

    def is_right(self, answer: str) -> bool:
        return answer == str(score(self.secret, self.guess))

    def page(self, answer: str | None) -> Json:
        shown = {"secret": self.secret, "guess": self.guess, "choices": self._choices()}
        if answer is None:
            return shown
        total = _("So %(guess)s scores %(answer)s.") % {"guess": self.guess, "answer": score(self.secret, self.guess)}
        return shown | {"reasons": [*map(self._reason, self.guess, self.secret), total]}

    def _choices(self) -> list[str]:
        return [str(answer) for answer in possible_answers(len(self.secret))]

    def _reason(self, digit: str, in_its_place: str) -> str:
        if digit == in_its_place:
            text = _("%(digit)s is in the right place: one A.")
        elif digit in self.secret:
            text = _("%(digit)s is in the secret, but in another place: one B.")
        else:
            text = _("%(digit)s is not in the secret.")
        return text % {"digit": digit}


@dataclass(frozen=True)
class ClueExercise(ABC):
    answers: str  # like "123 0A1B, 456 2A0B"

    field = "guess"

    @property
    def clues(self) -> tuple[Clue, ...]:
        return read_clues(self.answers, length=self.answers.index(" "))

    @property
    def setup(self) -> Setup:
        return Setup(len(self.clues[0].guess), max_guesses=10)

    @property
    def codes(self) -> list[str]:
        return _fitting(self.setup.length, self.clues)

    def read(self, text: str) -> str:
        return read_code(text, self.setup.length)

    def page(self, answer: str | None) -> Json:
        return {"setup": self.setup, "clues": self.clues, "reasons": self._reasons(answer) if answer else []}

    @abstractmethod
    def _reasons(self, answer: str) -> list[str]: ...


@dataclass(frozen=True)
class FindDigit(ClueExercise):
    inside: bool

    field = "digit"

    @property
    def task(self) -> str:
        if self.inside:
            return _("Choose a digit that is certainly in the secret.")
        return _("Choose a digit that is certainly not in the secret.")

    def read(self, text: str) -> str:
        return _chosen(text, list(DIGITS))

    def is_right(self, answer: str) -> bool:
        return not self._against(answer)

    def page(self, answer: str | None) -> Json:
        return super().page(answer) | {"choices": DIGITS}

    def _against(self, digit: str) -> str:
        """A code that fits, and shows the digit to be a wrong choice."""
        return next((code for code in self.codes if (digit in code) != self.inside), "")

    def _reasons(self, answer: str) -> list[str]:
        if not (code := self._against(answer)):
            return self._proof(answer)
        if self.inside:
            text = _("The secret could be %(code)s, which fits every answer and has no %(digit)s.")
        else:
            text = _("The secret could be %(code)s, which fits every answer and has %(digit)s in it.")
        easiest = min(map(self._proof, filter(self.is_right, DIGITS)), key=len)
        return [text % {"code": code, "digit": answer}, *easiest]

    def _proof(self, digit: str) -> list[str]:
        steps = prove(self.setup, dict(enumerate(self.clues)), Statement(digit, there=self.inside))
        return [wording.step_text(step, self.clues) for step in steps]


class FindCode(ClueExercise):
    @property
    def task(self) -> str:
        if len(self.codes) == 1:
            return _("Exactly one number fits these answers. Find it.")
        return _("Type a number that could be the secret.")

    def is_right(self, answer: str) -> bool:
        return answer in self.codes

    def _reasons(self, answer: str) -> list[str]:
        """A wrong code is shown to be wrong, and the secret left to be found."""
        if misfit := wording.misfit_text(answer, self.clues):
            return [misfit]
        steps = queues.SOLVING.once(solve, self.setup, self.clues) if len(self.codes) == 1 else None
        fits = _("If the secret were %(code)s, every guess would score just what it did.") % {"code": answer}
        return [*(wording.step_text(step, self.clues) for step in steps or ()), fits]


class FindProbe(ClueExercise):
    @property
    def task(self) -> str:
        text = _("The numbers left are %(codes)s. Type a guess that would score differently for each.")
        return text % {"codes": wording.listed(self.codes)}

    def is_right(self, answer: str) -> bool:
        return len({score(code, answer) for code in self.codes}) == len(self.codes)

    def _reasons(self, answer: str) -> list[str]:
        text = _("If the secret is %(code)s, %(guess)s scores %(answer)s.")
        scores = [text % {"code": code, "guess": answer, "answer": score(code, answer)} for code in self.codes]
        if self.is_right(answer):
            return [*scores, _("Whatever it scores, you will know the secret.")]
        return [*scores, _("Some numbers give the same answer, so you might still have to guess between them.")]


def _chosen(text: str, choices: list[str]) -> str:
    if text not in choices:
        raise Refusal(gettext_noop("Choose one of the buttons."))
    return text


@cache
def _fitting(length: int, clues: tuple[Clue, ...]) -> list[str]:
    return [code for code in map("".join, permutations(DIGITS, length)) if broken_clue(code, clues) is None]
