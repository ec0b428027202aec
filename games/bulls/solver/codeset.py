"""A set of short codes as the bits of one integer, which narrows far faster than `Candidates`."""

from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.bulls.rules import Clue, Setup
from games.bulls.solver.codes import as_text, every_code
from games.bulls.solver.statements import Statement

MAX_LENGTH = 6  # 151,200 codes


@dataclass(frozen=True)
class CodeSet:
    length: int
    bits: int  # one for each row of `every_code`

    @classmethod
    def whole(cls, setup: Setup) -> "CodeSet":
        bits = (1 << len(every_code(setup.length))) - 1
        return cls(setup.length, bits if setup.leading_zero else bits & ~_having(setup.length, "0", 0))

    @classmethod
    def fitting(cls, setup: Setup, clues: tuple[Clue, ...]) -> "CodeSet":
        return reduce(cls.narrow, clues, cls.whole(setup))

    @property
    def count(self) -> int:
        return self.bits.bit_count()

    def narrow(self, clue: Clue) -> "CodeSet":
        return CodeSet(self.length, self.bits & _fitting(clue))

    def proves(self, statement: Statement) -> bool:
        return self.bits & _having(self.length, statement.digit, statement.place) == (
            self.bits if statement.there else 0
        )

    def draw(self, rng: Random) -> str:
        codes = every_code(self.length)
        packed = np.frombuffer(self.bits.to_bytes(len(codes) // 8 + 1, "little"), np.uint8)
        rows = np.flatnonzero(np.unpackbits(packed, bitorder="little"))
        return as_text(codes[rows[rng.randrange(len(rows))]])


def _packed(marks: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(marks, bitorder="little").tobytes(), "little")


@cache
def _having(length: int, digit: str, place: int | None) -> int:
    if place is None:
        return sum(_having(length, digit, each) for each in range(length))
    return _packed(every_code(length)[:, place] == int(digit))


@lru_cache(maxsize=256)
def _fitting(clue: Clue) -> int:
    guess, (bulls, cows) = clue
    in_place = [_having(len(guess), digit, place) for place, digit in enumerate(guess)]
    anywhere = [_having(len(guess), digit, None) for digit in guess]
    return _in_exactly(bulls, in_place) & _in_exactly(bulls + cows, anywhere)


def _in_exactly(count: int, sets: list[int]) -> int:
    """The codes that are in just so many of `sets`. Python's -1 is every code."""
    times = [-1] + [0] * count
    for codes in sets:
        times = [same & ~codes | fewer & codes for fewer, same in zip([0, *times], times, strict=False)]
    return times[count]
