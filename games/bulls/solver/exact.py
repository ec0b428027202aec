"""The guess that needs the fewest guesses, found by searching every way that the game can go on.

The cost of a set of codes is the number of guesses that it takes to find each of them, added up, plus `LOSS` for each
code that is not found before the guesses run out. So the lowest cost has the best chance of winning, and among equal
chances the fewest guesses. Branch and bound finds it. No bound is ever too high, so the result is proved.
"""

import math
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bulls.answers import possible_answers
from games.bulls.rules import Answer, Clue, Setup
from games.bulls.solver import openings
from games.bulls.solver.budget import Budget, OverBudget
from games.bulls.solver.codes import (
    BASE,
    Code,
    Codes,
    answer_number,
    answer_table,
    as_code,
    as_text,
    digit_sets,
    every_code,
    points_table,
)
from games.bulls.solver.symmetry import distinct_guesses

LOSS = 1_000_000
NO_LIMIT = LOSS * LOSS
MOST_CODES = 2_000
LONGEST_PROBE = 6  # longer codes have too many guesses to try those that cannot win
LONGEST_SYMMETRY = 4  # at greater lengths, finding which guesses are alike takes longer than trying them
FEW_GUESSES = 12  # and so it does among this few
BATCH = 500_000  # answers compared at once, which bounds the memory

# The unit of work is one answer compared. These are the other costs, in that unit.
PART_WORK = 16  # looking up the bound of one part
SET_WORK = 400_000  # the calls that it takes to bound one set
GUESS_WORK = 150_000  # trying one guess on one set
SYMMETRY_WORK = 1_000  # for each guess that is tested for being like another

Subset = int  # some of the search's codes, with a bit for each


class Outlook(NamedTuple):
    """How the game goes for all the codes that are left, with the best play."""

    codes: int
    wins: int  # the codes that are found in time
    guesses: int  # added up over all the codes

    @property
    def win_chance(self) -> float:
        return self.wins / self.codes

    @property
    def guesses_needed(self) -> float:
        return self.guesses / self.codes


class Solution(NamedTuple):
    cost: int
    guess: Code | None  # None when the search has only learned that nothing is cheaper than `cost`


class Options(NamedTuple):
    guesses: Codes
    bounds: NDArray[np.int64]  # the least that each guess can cost


class ExactSearch:
    """A search over `codes`, the ones that fit `clues`. It raises `OverBudget` when `budget` runs out."""

    def __init__(
        self, setup: Setup, clues: tuple[Clue, ...], codes: Codes, budget: Budget, book: openings.Book
    ) -> None:
        self.setup, self.codes, self.budget, self.book = setup, codes, budget, book
        self.made = tuple(as_code(clue.guess) for clue in clues)
        self.guesses_left = setup.max_guesses - len(clues)
        self.everything: Subset = (1 << len(codes)) - 1
        self.win = answer_number(Answer(setup.length, 0), setup.length)
        numbers = (answer_number(answer, setup.length) for answer in possible_answers(setup.length))
        self.misses = np.array([number for number in numbers if number != self.win], dtype=np.uint8)
        self.points = points_table(codes)
        # The keys of these two are a subset and the guesses left.
        self.solutions: dict[tuple[Subset, int], Solution] = {}
        self.options: dict[tuple[Subset, int], Options] = {}
        self.table: NDArray[np.uint8] | None = None
        self.splits: dict[Code, list[Subset]] = {}

    def best(self) -> tuple[str, int]:
        """The best guess, and its cost."""
        cost = self._solve(self.everything, self.guesses_left, NO_LIMIT, self.made)
        solution = self.solutions.get((self.everything, min(self.guesses_left, len(self.codes))))
        return as_text(solution.guess if solution and solution.guess else self.codes[0]), cost

    def cost_of(self, guess: str) -> int:
        """The cost of making this guess, and then playing best."""
        return self._try(as_code(guess), self.everything, self.guesses_left, NO_LIMIT, self.made)

    def outlook(self, cost: int) -> Outlook:
        losses, guesses = divmod(cost, LOSS)
        return Outlook(len(self.codes), len(self.codes) - losses, guesses)

    def _solve(self, subset: Subset, left: int, limit: int, made: tuple[Code, ...]) -> int:
        """The lowest cost of `subset`, or at least `limit` if it is not below that."""
        count = subset.bit_count()
        left = min(left, count)  # nobody needs more guesses than there are codes
        if count <= 2 or left <= 1:
            return self._floor(subset, left)
        known = self._known(subset, left)
        if known.guess or known.cost >= limit:
            return known.cost
        guesses, bounds = self._options(subset, left)
        rows = np.flatnonzero(bounds < limit)
        best = Solution(limit, None)
        for tried, row in enumerate(rows[np.argsort(bounds[rows], kind="stable")].tolist()):
            if bounds[row] >= best.cost:
                break
            if tried == 1:  # the first guess often settles the matter, and then symmetry is not worth finding
                alike = self._alike(subset, guesses, bounds < best.cost, made)
            if tried and alike[row]:
                continue
            guess = tuple(guesses[row].tolist())
            if (cost := self._try(guess, subset, left, best.cost, made)) < best.cost:
                best = Solution(cost, guess)
        self.solutions[subset, left] = best
        return best.cost

    def _try(self, guess: Code, subset: Subset, left: int, limit: int, made: tuple[Code, ...]) -> int:
        """The cost of starting with `guess`, or at least `limit`. Its parts' bounds are raised in three rounds."""
        self.budget.spend(GUESS_WORK)
        parts = sorted(filter(None, (subset & part for part in self._split(guess))), key=int.bit_count, reverse=True)
        left, made = left - 1, (*made, guess)
        bounds = [self._floor(part, left) for part in parts]
        cost = subset.bit_count() + sum(bounds)
        for index, part in enumerate(parts):
            if cost < limit and left > 1 and (count := part.bit_count()) > 2:
                cost -= bounds[index]
                bounds[index] = self._known(part, min(left, count)).cost
                cost += bounds[index]
        for part, bound in zip(parts, bounds, strict=True):
            if cost < limit:
                cost += self._solve(part, left, limit - cost + bound, made) - bound
        return cost

    def _floor(self, subset: Subset, left: int) -> int:
        """The best bound that takes no work. It is the true cost of two codes, or of one guess."""
        count = subset.bit_count()
        solution = self.solutions.get((subset, min(left, count)))
        return solution.cost if solution else int(_floors(left, len(self.misses))[count])

    def _known(self, subset: Subset, left: int) -> Solution:
        """What is known of a subset: from this search, from the opening book, or else by looking one guess ahead."""
        if (subset, left) not in self.solutions:
            stored = subset.bit_count() >= openings.FEWEST_CODES and self.book.find(
                self.codes[self._rows(subset)], left
            )
            self.solutions[subset, left] = (
                Solution(*stored) if stored else Solution(int(self._options(subset, left).bounds.min()), None)
            )
        return self.solutions[subset, left]

    def _options(self, subset: Subset, left: int) -> Options:
        if (subset, left) not in self.options:
            self.options[subset, left] = self._find_options(self._rows(subset), left)
        return self.options[subset, left]

    def _find_options(self, rows: NDArray[np.intp], left: int) -> Options:
        if self.setup.strict or len(rows) <= len(self.misses) + 2:
            codes = self.codes[rows]
            bounds = self._bounds(answer_table(codes, codes), left)
            # A guess that cannot win costs at least two guesses a code. A bound this low is always reached.
            if self.setup.strict or bounds.min() <= 2 * len(rows):
                return Options(codes, bounds)
            if self.setup.length >= LONGEST_PROBE:  # a probe that reaches that bound saves trying all the others
                probes = _neighbours(codes, leading_zero=self.setup.leading_zero)
                bounds = self._bounds(answer_table(codes, probes), left)
                if bounds.min() <= 2 * len(rows):
                    return Options(probes, bounds)
        bounds = self._bounds(self._answers_to_all().take(rows, axis=0), left)
        if not self.setup.leading_zero:
            bounds[: len(bounds) // BASE] = NO_LIMIT
        return Options(every_code(self.setup.length), bounds)

    def _bounds(self, table: NDArray[np.uint8], left: int) -> NDArray[np.int64]:
        """The least cost of each guess, from the answers of each code (rows) to each guess (columns)."""
        count, guesses = table.shape
        self.budget.spend(self._bounding_work(count, guesses))
        floors = _floors(left - 1, len(self.misses))
        bounds = np.full(guesses, count, dtype=np.int64)  # NO_LIMIT overflows the default of a 32-bit Python
        step = max(1, BATCH // table.size)
        for start in range(0, len(self.misses), step):
            matches = table[:, None, :] == self.misses[start : start + step, None]
            sizes = matches.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(count))
            bounds += floors.take(sizes).sum(axis=0)
        bounds[(table == table[0]).all(axis=0)] = NO_LIMIT  # a guess with only one answer tells nothing
        return bounds

    def _bounding_work(self, codes: int, guesses: int) -> int:
        return SET_WORK + (codes + PART_WORK) * guesses * len(self.misses)

    def _alike(
        self, subset: Subset, guesses: Codes, promising: NDArray[np.bool_], made: tuple[Code, ...]
    ) -> NDArray[np.bool_]:
        """Marks each guess that is an earlier one in `guesses` with its digits renamed or its places reordered."""
        length = self.setup.length
        if length > LONGEST_SYMMETRY or promising.sum() <= FEW_GUESSES:
            return np.zeros(len(guesses), dtype=np.bool_)
        self.budget.spend(SYMMETRY_WORK * len(every_code(length)))
        present = int(np.bitwise_or.reduce(digit_sets(self.codes[self._rows(subset)])))
        distinct = every_code(length)[distinct_guesses(length, made, present, leading_zero=self.setup.leading_zero)]
        place_values = BASE ** np.arange(length)
        return np.isin(guesses @ place_values, distinct @ place_values, invert=True)

    def _split(self, guess: Code) -> list[Subset]:
        """All the codes, divided by the answer that each gives to `guess`. The code that it hits is left out."""
        if guess not in self.splits:
            parts: dict[int, Subset] = {}
            for row, answer in enumerate(self.points[range(len(guess)), guess].sum(axis=0).tolist()):
                parts[answer] = parts.get(answer, 0) | 1 << row
            self.splits[guess] = [part for answer, part in parts.items() if answer != self.win]
        return self.splits[guess]

    def _rows(self, subset: Subset) -> NDArray[np.intp]:
        packed = np.frombuffer(subset.to_bytes(len(self.codes) // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").nonzero()[0]

    def _answers_to_all(self) -> NDArray[np.uint8]:
        """The answer of each code to every guess. Many searches end without it."""
        length = self.setup.length
        if self.table is None:
            # The table is not worth making unless there is work left to read it once.
            if (
                length > LONGEST_PROBE
                or self._bounding_work(len(self.codes), math.perm(BASE, length)) > self.budget.left
            ):
                raise OverBudget
            self.budget.spend((len(self.codes) + 3 * BASE) * length * len(every_code(length)))
            self.table = answer_table(self.codes, every_code(length))
        return self.table


def _neighbours(codes: Codes, *, leading_zero: bool) -> Codes:
    """Each code with two of its digits swapped, or with one changed for a digit that it lacks."""
    swaps = np.tile(np.arange(BASE, dtype=np.uint8), (math.comb(BASE, 2), 1))
    for names, (one, other) in zip(swaps, combinations(range(BASE), 2), strict=True):
        names[one], names[other] = other, one
    guesses: Codes = swaps[:, codes].reshape(-1, codes.shape[1])
    return guesses if leading_zero else guesses[guesses[:, 0] != 0]


@cache
def _floors(left: int, misses: int) -> NDArray[np.int64]:
    """The least cost of a set of each size: a guess hits one code at most, and splits the others `misses` ways."""
    costs = [0]
    for guess in range(1, left + 1):
        costs += [guess] * min(misses ** (guess - 1), MOST_CODES + 1 - len(costs))
    costs += [left + LOSS] * (MOST_CODES + 1 - len(costs))
    return np.cumsum(costs, dtype=np.int64)
