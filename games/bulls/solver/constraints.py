"""Each answer and each rule of the game, read as "exactly so many of these statements are true"."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.bulls.rules import DIGITS, Clue
from games.bulls.solver.statements import Statement, as_bits

ANYWHERE = as_bits(map(Statement, DIGITS))


class Source(Enum):
    GUESS = auto()  # A + B of a guess's digits are in the secret
    OUTSIDE = auto()  # and the secret's other digits are not in that guess
    BULLS = auto()  # A of a guess's digits are in their places
    NO_COWS = auto()  # with 0B, a guess's digit that is in the secret is in its place
    LENGTH = auto()  # the secret has so many digits
    DIGIT = auto()  # a digit that is in the secret has one place
    PLACE = auto()  # a place holds one digit


class Constraint(NamedTuple):
    source: Source
    about: int  # the index of an answer; or the length, the digit or the place
    statements: int  # as bits
    true_count: int
    condition: int = 0  # statements that must be true for the constraint to hold at all


def constraints(length: int, clues: dict[int, Clue]) -> Iterator[Constraint]:
    yield from _rules(length)
    for index, (guess, (bulls, cows)) in clues.items():
        digits = as_bits(map(Statement, guess))
        yield Constraint(Source.GUESS, index, digits, bulls + cows)
        yield Constraint(Source.OUTSIDE, index, ANYWHERE - digits, length - bulls - cows)
        yield Constraint(Source.BULLS, index, as_bits(map(Statement, guess, range(length))), bulls)
        for place, digit in enumerate(guess if bulls and not cows else ""):
            yield Constraint(
                Source.NO_COWS, index, as_bits([Statement(digit, place)]), 1, condition=as_bits([Statement(digit)])
            )


@cache
def _rules(length: int) -> list[Constraint]:
    rules = [Constraint(Source.LENGTH, length, ANYWHERE, length)]
    for digit in DIGITS:
        places = as_bits(Statement(digit, place) for place in range(length))
        rules.append(Constraint(Source.DIGIT, int(digit), places, 1, condition=as_bits([Statement(digit)])))
    for place in range(length):
        rules.append(Constraint(Source.PLACE, place, as_bits(Statement(digit, place) for digit in DIGITS), 1))
    return rules


@cache
def consequences(length: int, statement: Statement) -> tuple[int, int]:
    """The statements that this one settles, and those of them that are true, both as bits.

    A digit that is out has no place. A digit that is placed has no other place, and no other digit has its place.
    """
    digit, place, there = statement
    settled = {Statement(digit, place)}
    if there == (place is not None):
        settled |= {Statement(digit), *(Statement(digit, other) for other in range(length))}
    if there and place is not None:
        settled |= {Statement(other, place) for other in DIGITS}
    return as_bits(settled), as_bits({Statement(digit), Statement(digit, place)}) if there else 0
