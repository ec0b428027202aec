"""Each answer and each rule of the game, read as "exactly so many of these claims are true"."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.bulls.rules import DIGITS, Clue
from games.bulls.solver.claims import Claim, as_bits

ANYWHERE = as_bits(map(Claim, DIGITS))


class Source(Enum):
    GUESS = auto()  # A + B of a guess's digits are in the secret
    OUTSIDE = auto()  # and the secret's other digits are not in that guess
    BULLS = auto()  # A of a guess's digits are in their places
    NO_COWS = auto()  # with 0B, a guess's digit that is in the secret is in its place
    LENGTH = auto()  # the secret has so many digits
    DIGIT = auto()  # a digit that is in the secret has one place
    PLACE = auto()  # a place holds one digit


class Group(NamedTuple):
    source: Source
    about: int  # the index of an answer; or the length, the digit or the place
    claims: int
    true: int
    given: int = 0  # claims that must be true for the group to hold at all


def groups(length: int, clues: dict[int, Clue]) -> Iterator[Group]:
    yield from _rules(length)
    for index, (guess, (bulls, cows)) in clues.items():
        digits = as_bits(map(Claim, guess))
        yield Group(Source.GUESS, index, digits, bulls + cows)
        yield Group(Source.OUTSIDE, index, ANYWHERE - digits, length - bulls - cows)
        yield Group(Source.BULLS, index, as_bits(map(Claim, guess, range(length))), bulls)
        for place, digit in enumerate(guess if bulls and not cows else ""):
            yield Group(Source.NO_COWS, index, as_bits([Claim(digit, place)]), 1, given=as_bits([Claim(digit)]))


@cache
def _rules(length: int) -> list[Group]:
    rules = [Group(Source.LENGTH, length, ANYWHERE, length)]
    for digit in DIGITS:
        places = as_bits(Claim(digit, place) for place in range(length))
        rules.append(Group(Source.DIGIT, int(digit), places, 1, given=as_bits([Claim(digit)])))
    for place in range(length):
        rules.append(Group(Source.PLACE, place, as_bits(Claim(digit, place) for digit in DIGITS), 1))
    return rules


@cache
def consequences(length: int, claim: Claim) -> tuple[int, int]:
    """What a claim settles, and which of that is true: a digit that is out has no place, a placed one no other."""
    digit, place, there = claim
    settled = {Claim(digit, place)}
    if there == (place is not None):
        settled |= {Claim(digit), *(Claim(digit, other) for other in range(length))}
    if there and place is not None:
        settled |= {Claim(other, place) for other in DIGITS}
    return as_bits(settled), as_bits({Claim(digit), Claim(digit, place)}) if there else 0
