"""The smallest things that can be known about a secret, and sets of them as the bits of an integer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from games.bulls.rules import DIGITS, MAX_LENGTH


class Claim(NamedTuple):
    digit: str
    place: int | None = None  # None for anywhere in the secret
    there: bool = True

    def opposite(self) -> "Claim":
        return Claim(self.digit, self.place, not self.there)

    def holds_for(self, code: str) -> bool:
        return (self.digit in code if self.place is None else code[self.place] == self.digit) == self.there


# A claim and its opposite share a bit.
CLAIMS = [Claim(digit, place) for place in (None, *range(MAX_LENGTH)) for digit in DIGITS]
BITS = {(claim.digit, claim.place): 1 << number for number, claim in enumerate(CLAIMS)}


def as_bits(claims: Iterable[Claim]) -> int:
    return sum(BITS[claim.digit, claim.place] for claim in claims)


@lru_cache(maxsize=4096)
def as_claims(true: int, false: int = 0) -> tuple[Claim, ...]:
    """The claims of `true`, then the opposites of those of `false`."""
    return (*_each(true), *(claim.opposite() for claim in _each(false)))


def _each(bits: int) -> Iterator[Claim]:
    while bits:
        lowest = bits & -bits
        yield CLAIMS[lowest.bit_length() - 1]
        bits ^= lowest
