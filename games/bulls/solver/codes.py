"""Many codes at once: an array with a row for each code and a column for each place."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.bulls.rules import DIGITS, Answer

Code = tuple[int, ...]  # one code, as its digits
Codes = NDArray[np.uint8]
BASE = len(DIGITS)


@cache
def every_code(length: int) -> Codes:
    """All codes in order. This is for short lengths: ten digits have 3.6 million."""
    if not length:
        return np.zeros((1, 0), dtype=np.uint8)
    shorter = every_code(length - 1)
    rows, unused = np.nonzero(~digit_sets(shorter)[:, None] >> np.arange(BASE, dtype=np.uint16) & 1)
    return np.column_stack([shorter[rows], unused.astype(np.uint8)])


def as_code(text: str) -> Code:
    return tuple(map(int, text))


def as_codes(texts: Iterable[str]) -> Codes:
    return np.array([as_code(text) for text in texts], dtype=np.uint8)


def as_text(code: Iterable[int]) -> str:
    return "".join(DIGITS[digit] for digit in code)


def digit_sets(codes: Codes) -> NDArray[np.uint16]:
    """The digits of each code, as bits."""
    sets: NDArray[np.uint16] = (1 << codes.astype(np.uint16)).sum(axis=-1, dtype=np.uint16)
    return sets


def answer_number(answer: Answer, length: int) -> int:
    return answer.a * (length + 1) + answer.b


def points_table(codes: Codes) -> NDArray[np.uint8]:
    """By place, digit and code: what that digit, guessed in that place, adds to the code's `answer_number`."""
    digits = np.arange(BASE, dtype=np.uint8)[:, None]
    is_bull = np.ascontiguousarray(codes.T)[:, None, :] == digits
    points: NDArray[np.uint8] = is_bull * np.uint8(codes.shape[1]) + is_bull.any(axis=0)
    return points


def answer_table(guesses: Codes, codes: Codes) -> NDArray[np.uint8]:
    """The `answer_number` of each guess (rows) against each code (columns)."""
    table = np.zeros((len(guesses), len(codes)), dtype=np.uint8)
    for place, points in enumerate(points_table(codes)):
        table += points.take(guesses[:, place], axis=0)
    return table
