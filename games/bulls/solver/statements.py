"""The smallest things that can be known about a secret, and sets of them as the bits of an integer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from games.bulls.rules import DIGITS, MAX_LENGTH


class Statement(NamedTuple):
    digit: str
    place: int | None = None  # None for anywhere in the secret
    there: bool = True

    def opposite(self) -> "Statement":
        return Statement(self.digit, self.place, not self.there)

    def holds_for(self, code: str) -> bool:
        return (self.digit in code if self.place is None else code[self.place] == self.digit) == self.there


# A statement and its opposite share a bit.
STATEMENTS = [Statement(digit, place) for place in (None, *range(MAX_LENGTH)) for digit in DIGITS]
BITS = {(statement.digit, statement.place): 1 << number for number, statement in enumerate(STATEMENTS)}


def as_bits(statements: Iterable[Statement]) -> int:
    return sum(BITS[statement.digit, statement.place] for statement in statements)


@lru_cache(maxsize=4096)
def as_statements(true: int, false: int = 0) -> tuple[Statement, ...]:
    """The statements of `true`, then the opposites of those of `false`."""
    return (*_each(true), *(statement.opposite() for statement in _each(false)))


def _each(bits: int) -> Iterator[Statement]:
    while bits:
        lowest = bits & -bits
        yield STATEMENTS[lowest.bit_length() - 1]
        bits ^= lowest
