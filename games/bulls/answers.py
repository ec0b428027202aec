"""Answers, and guesses with their answers, as people type them."""

import re
from collections.abc import Iterable

from common.refusal import Refusal, gettext_noop
from common.typed import excerpt, normalized
from games.bulls.rules import MAX_GUESSES, MAX_LENGTH, Answer, Clue, read_code

ANSWER = re.compile(r"(?:([0-9]{1,2})A)?(?:([0-9]{1,2})B)?", re.IGNORECASE)
ALREADY_FOUND = gettext_noop("Answer %(number)d already says that the number was found, so none can follow it.")


def possible_answers(length: int) -> list[Answer]:
    fewest_shared = 2 * length - MAX_LENGTH  # two long codes cannot avoid each other's digits
    return [
        Answer(bulls, cows)
        for bulls in range(length + 1)
        for cows in range(length - bulls + 1)
        if bulls + cows >= fewest_shared and (bulls, cows) != (length - 1, 1)  # a lone cow has nowhere to go
    ]


def read_answer(text: str, length: int) -> Answer:
    """`1a2b`, `２Ｂ` and spaces are fine."""
    word = "".join(normalized(text).split())
    if not word:
        raise Refusal(gettext_noop("Nothing was entered. Type an answer such as 1A2B."))
    if not (match := ANSWER.fullmatch(word)):
        raise Refusal(
            gettext_noop("“%(text)s” is not an answer. Write it like 1A2B, with commas between answers."),
            text=excerpt(word),
        )
    answer = Answer(*map(int, match.groups("0")))
    if answer not in possible_answers(length):
        raise Refusal(
            gettext_noop("%(answer)s is impossible with a %(length)d-digit number."),
            answer=answer,
            length=length,
        )
    return answer


def read_answers(text: str, length: int) -> tuple[Answer, ...]:
    """Answers with commas between them."""
    return tuple(read_answer(word, length) for word in _items("".join(text.split())))


def read_clues(text: str, length: int) -> tuple[Clue, ...]:
    """Guesses with their answers, such as `1234:0A1B,5678:1A1B`. Line breaks may stand for the commas."""
    clues: list[Clue] = []
    for item in _items(text):
        if clues and clues[-1].answer.a == length:
            raise Refusal(ALREADY_FOUND, number=len(clues))
        guess, _colon, answer = item.partition(":") if ":" in item else item.partition(" ")
        if not answer.strip():
            raise Refusal(
                gettext_noop("“%(text)s” needs a guess and its answer. Write them like 1234:1A2B."), text=excerpt(item)
            )
        code = read_code(guess, length)
        clues.append(Clue(code, read_answer(answer, length)))
    return tuple(clues)


def clues_text(clues: Iterable[Clue]) -> str:
    """The text that `read_clues` reads."""
    return ",".join(f"{guess}:{answer}" for guess, answer in clues)


def _items(text: str) -> list[str]:
    items = [item.strip() for line in text.splitlines() for item in re.split("[,、]", normalized(line)) if item.strip()]
    if len(items) > MAX_GUESSES:
        raise Refusal(gettext_noop("Too many answers: a game has at most %(limit)d."), limit=MAX_GUESSES)
    return items
