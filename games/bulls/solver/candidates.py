"""The codes that still fit, counted exactly without listing them.

A code is a left half and a right half. Halves are kept in groups such that any left and any right
half of one group join to a code that fits, so the count is a sum of products. At first a group is a
choice of digits for each side; each clue divides it by the bulls that the left half must score.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bulls.rules import Answer, Clue, Setup
from games.bulls.solver.codes import Codes, as_codes, as_text, digit_sets, every_code
from games.bulls.solver.statements import Statement

Numbers = NDArray[np.intp]


class Halves(NamedTuple):
    """The left or the right halves."""

    table: Codes  # every possible half
    rows: Numbers  # which of them are here
    groups: Numbers  # and the group that each is in

    def bulls(self, guess: Codes) -> NDArray[np.int8]:
        scores = np.zeros(len(self.table), dtype=np.int8)
        for column, digit in zip(self.table.T, guess, strict=True):
            scores += column == digit
        return scores[self.rows]

    def only(self, keep: NDArray[np.bool_]) -> "Halves":
        kept = np.flatnonzero(keep)
        return Halves(self.table, self.rows[kept], self.groups[kept])

    def regrouped(self, groups: Numbers) -> "Halves":
        """The same halves in new groups; a negative group drops its half."""
        return Halves(self.table, self.rows, groups).only(groups >= 0)

    def pick(self, groups: Numbers, ranks: Numbers) -> Codes:
        """For each of `groups`, its half of the given rank."""
        sizes = np.bincount(self.groups)
        rows = np.sort(self.groups * len(self.table) + self.rows) % len(self.table)
        starts = sizes.cumsum() - sizes
        picked: Codes = self.table[rows[starts[groups] + ranks]]
        return picked


@dataclass(frozen=True, eq=False)
class Candidates:
    left: Halves
    right: Halves
    digits: NDArray[np.uint16]  # the digit set of each group's codes
    sizes: Numbers  # how many codes each group makes

    @property
    def count(self) -> int:
        return int(self.sizes.sum())

    def narrow(self, clue: Clue) -> "Candidates":
        """The codes that also fit `clue`."""
        left_bulls, right_bulls, shared = self._score(clue.guess)
        bulls, cows = clue.answer
        ways = bulls + 1  # to share the bulls between the halves
        possible = shared == bulls + cows

        def divide(halves: Halves, on_left: NDArray[np.int8]) -> Halves:
            fits = possible[halves.groups] & (on_left >= 0) & (on_left <= bulls)
            return halves.regrouped(np.where(fits, halves.groups * ways + on_left, -1))

        left, right = divide(self.left, left_bulls), divide(self.right, bulls - right_bulls)
        return _pair(left, right, self.digits.repeat(ways))

    def proves(self, statement: Statement) -> bool:
        """Whether the statement holds for every code."""
        digit, middle = int(statement.digit), self.left.table.shape[1]
        if statement.place is None:
            there = self.digits >> digit & 1
        else:
            halves, column = (
                (self.left, statement.place) if statement.place < middle else (self.right, statement.place - middle)
            )
            there = halves.table[:, column][halves.rows] == digit
        return bool((there == statement.there).all())

    def split(self, guess: str) -> Counter[Answer]:
        """How many codes would give each answer to `guess`."""
        left_bulls, right_bulls, shared = self._score(guess)

        def by_bulls(halves: Halves, bulls: NDArray[np.int8]) -> Numbers:
            shape = (int(bulls.max()) + 1, len(shared))
            cells = np.ravel_multi_index((bulls, halves.groups), shape)
            return np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)

        lefts, rights = by_bulls(self.left, left_bulls), by_bulls(self.right, right_bulls)
        parts: Counter[Answer] = Counter()
        for (i, left), (j, right) in product(enumerate(lefts), enumerate(rights)):
            for common, size in enumerate(np.bincount(shared, weights=left * right).tolist()):
                if size:
                    parts[Answer(i + j, common - i - j)] += int(size)
        return parts

    def sample(self, size: int, rng: np.random.Generator) -> Codes:
        """Different codes, drawn evenly and in random order: all of them if `size` allows."""
        return self._codes(rng.choice(self.count, min(size, self.count), replace=False))

    def listed(self) -> tuple[str, ...]:
        return tuple(sorted(map(as_text, self._codes(np.arange(self.count)))))

    def first(self, count: int) -> tuple[str, ...]:
        """The lowest codes, in order. Each left half makes at least one code, so only the lowest halves are joined."""
        lowest = self.left.only(self.left.rows <= np.sort(self.left.rows)[:count].max())
        few = _pair(lowest, self.right, self.digits)
        codes = few._codes(np.arange(few.count))
        return tuple(map(as_text, codes[np.lexsort(codes.T[::-1])[:count]]))

    def _codes(self, numbers: Numbers) -> Codes:
        groups = np.searchsorted(self.sizes.cumsum(), numbers, side="right")
        ranks = numbers - (self.sizes.cumsum() - self.sizes)[groups]
        left, right = np.divmod(ranks, np.bincount(self.right.groups)[groups])
        return np.hstack([self.left.pick(groups, left), self.right.pick(groups, right)])

    def _score(self, guess: str) -> tuple[NDArray[np.int8], NDArray[np.int8], NDArray[np.uint8]]:
        """The bulls of each left half and each right half, and each group's bulls plus cows."""
        code = as_codes([guess])[0]
        left, right = np.split(code, [self.left.table.shape[1]])
        return (
            self.left.bulls(left),
            self.right.bulls(right),
            np.bitwise_count(self.digits & digit_sets(code)),
        )


def fitting(setup: Setup, clues: tuple[Clue, ...] = ()) -> Candidates:
    return reduce(Candidates.narrow, clues, _whole(setup.length, setup.leading_zero))


def _pair(left: Halves, right: Halves, digits: NDArray[np.uint16]) -> Candidates:
    """Keep the groups that have halves on both sides, numbered from 0 again."""
    sizes = np.bincount(left.groups, minlength=len(digits)) * np.bincount(right.groups, minlength=len(digits))
    kept = np.flatnonzero(sizes)
    numbers = np.full(len(digits), -1)
    numbers[kept] = np.arange(len(kept))
    left, right = left.regrouped(numbers[left.groups]), right.regrouped(numbers[right.groups])
    return Candidates(left, right, digits[kept], sizes[kept])


@cache
def _whole(length: int, leading_zero: bool) -> Candidates:
    left_table, left_sets, left_rows = _halves(length - length // 2)
    right_table, right_sets, right_rows = _halves(length // 2)
    lefts, rights = np.nonzero((left_sets[:, None] & right_sets) == 0)

    def halves(table: Codes, rows: Numbers) -> Halves:
        return Halves(table, rows.ravel(), np.arange(len(rows)).repeat(rows.shape[1]))

    left, right = halves(left_table, left_rows[lefts]), halves(right_table, right_rows[rights])
    if not leading_zero:
        left = left.only(left_table[left.rows, 0] != 0)
    return _pair(left, right, left_sets[lefts] | right_sets[rights])


@cache
def _halves(length: int) -> tuple[Codes, NDArray[np.uint16], Numbers]:
    """Every half of this length, their digit sets, and for each set the rows that have it."""
    table = np.asfortranarray(every_code(length))  # scored a column at a time
    sets = digit_sets(table)
    distinct = np.unique(sets)
    return table, distinct, np.argsort(sets, kind="stable").reshape(len(distinct), -1)
