"""The search that makes a strategy file: `python -m games.bulls.solver.search LENGTH`.

The cost of a set of codes is the number of guesses that it takes to find each of them, added up.
Branch and bound lowers it, trying only the guesses that look best and giving up on those that are
unlikely to catch up. Each pass learns typical costs for the next, which tries more guesses.
That proves no optimum, but at 3 and 4 digits the result matches the published one.
"""

import argparse
import math
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bulls.rules import Answer
from games.bulls.solver import strategy
from games.bulls.solver.codes import Code, answer_number, answer_table, as_text, digit_sets, every_code, points_table
from games.bulls.solver.symmetry import distinct_guesses

UNREACHABLE = 10**6
LARGE = 100  # codes in a set that takes long enough to report

Rows = NDArray[np.int16]  # a set of codes, as rows of `every_code`
Position = tuple[bytes, int]  # such a set, and how many guesses were made


class Effort(NamedTuple):
    width: int  # guesses tried for each set
    slack: float  # a set of n codes is hoped to cost up to slack × √n less than is typical
    settled: int = 0  # opening guesses that stay as the pass before chose them


PASSES = {
    3: (Effort(4, 1.5), Effort(15, 0.7), Effort(60, 0.7)),
    4: (Effort(4, 1.5), Effort(15, 0.7), Effort(60, 0.5, settled=2), Effort(300, 0.5, settled=2)),
    5: (Effort(1, 1.5), Effort(3, 0.4), Effort(10, 0.4, settled=2), Effort(25, 0.4, settled=2)),
}


class Plan(NamedTuple):
    cost: int
    guess: int | None  # None when the search only learned that nothing is cheaper than `cost`


class Search:
    def __init__(self, length: int, most_guesses: int, *, show_progress: bool = False) -> None:
        self.length = length
        self.most_guesses = most_guesses
        self.show_progress = show_progress
        self.codes = every_code(length)
        self.everything = np.arange(len(self.codes), dtype=np.int16)
        self.digits = digit_sets(self.codes)
        self.points = points_table(self.codes)
        self.win = answer_number(Answer(length, 0), length)
        self.misses = np.setdiff1d(self.answers(0, self.everything), [self.win]).astype(np.uint8)
        self.best: dict[Position, Plan] = {}  # over all passes; each of these has a guess

    def answers(self, guess: int | np.integer, codes: Rows) -> NDArray[np.uint8]:
        """The answer of each of `codes` to a guess. A table of all answers would take 900 MB at 5 digits."""
        points = self.points[range(self.length), self.codes[guess]]
        answers: NDArray[np.uint8] = points.take(codes, axis=1).sum(axis=0, dtype=np.uint8)
        return answers

    def run(self, codes: Rows, effort: Effort, made: tuple[Code, ...] = ()) -> int:
        """One pass over `codes`, the set left by the guesses `made`. Returns the cost reached."""
        sizes = np.arange(len(self.codes) + 1)
        floor = np.maximum(2 * sizes - 1, 0)  # at best, one code is hit at once and the others next
        typical = np.where(sizes <= 2, floor, sizes * self._guesses_per_code(sizes))
        self.typical = typical.astype(np.float32)
        self.hoped = np.maximum(floor, typical - effort.slack * np.sqrt(sizes))
        self.effort = effort
        self.searched: dict[Position, Plan] = {}
        return self._solve(codes, made, UNREACHABLE)

    def lines(self, codes: Rows, answers: tuple[Answer, ...] = ()) -> Iterator[tuple[str, str]]:
        """Each line of play in the best strategy found, with its next guess."""
        guess = codes[0] if len(codes) <= 2 else self.best[codes.tobytes(), len(answers)].guess
        assert guess is not None
        yield strategy.line_of_play(answers), as_text(self.codes[guess])
        numbers = self.answers(guess, codes)
        for number in np.intersect1d(numbers, self.misses).tolist():
            answer = Answer(*divmod(number, self.length + 1))
            yield from self.lines(codes[numbers == number], (*answers, answer))

    def _guesses_per_code(self, sizes: NDArray[np.intp]) -> NDArray[np.float64]:
        """A smooth curve through the plans so far, or a rough rule while they are few."""
        costs = defaultdict(list)
        for (codes, _), plan in self.best.items():
            costs[len(codes) // self.everything.itemsize].append(plan.cost)
        logs = np.log(np.maximum(sizes, 1))
        means = [np.mean(found) / size for size, found in costs.items()]
        curve = np.polyfit(np.log(list(costs)), means, deg=4) if len(costs) >= 10 else np.array([0.47, 1.2])
        return np.asarray(np.polyval(curve, logs), dtype=np.float64)

    def _solve(self, codes: Rows, made: tuple[Code, ...], limit: int) -> int:
        """The lowest cost found for `codes`, or at least `limit` if none is below that."""
        left = self.most_guesses - len(made)
        if len(codes) <= min(2, left):
            return 2 * len(codes) - 1
        if left <= 1:
            return UNREACHABLE
        position = (codes.tobytes(), len(made))
        plan = self.searched.get(position)
        if plan and (plan.guess is not None or plan.cost >= limit):
            return plan.cost

        plan = Plan(limit, None)
        if (guess := self.best.get(position, plan).guess) is not None:
            # The best guess of an earlier pass sets the cost to beat, once its own parts are improved.
            plan = Plan(self._try(guess, codes, made, UNREACHABLE), guess)
        if guess is None or len(made) >= self.effort.settled:
            plan = self._improve(plan, codes, made)
        self.searched[position] = plan
        if plan.guess is not None:
            self.best[position] = plan
        if self.show_progress and len(made) <= max(1, self.effort.settled) and len(codes) >= LARGE:
            print(f"  {len(codes):>5,} codes cost {plan.cost:>6,} ({time.process_time():.0f} s)", flush=True)
        return plan.cost

    def _improve(self, plan: Plan, codes: Rows, made: tuple[Code, ...]) -> Plan:
        for guess, hope in self._promising(codes, made, plan.cost):
            if hope <= plan.cost - 1 and (cost := self._try(guess, codes, made, plan.cost)) < plan.cost:
                plan = Plan(cost, guess)
        return plan

    def _promising(self, codes: Rows, made: tuple[Code, ...], limit: int) -> list[tuple[int, float]]:
        """The guesses that may cost less than `limit`, best first, each with its hoped cost."""
        count = len(codes)
        rows = self.codes[codes]
        if count <= len(self.misses) + 1:
            # A code that tells the others apart, or all but two of them, cannot be beaten.
            answers = np.sort(answer_table(rows, rows), axis=1)
            ties = (answers[:, 1:] == answers[:, :-1]).sum(axis=1)
            if ties.min() == 0 or (ties.min() == 1 and len(made) + 3 <= self.most_guesses):
                return [(int(codes[ties.argmin()]), 2 * count - 1 + int(ties.min()))]
            if limit <= 2 * count:
                return []
        guesses = distinct_guesses(self.length, made, int(np.bitwise_or.reduce(self.digits[codes])))
        table = answer_table(rows, self.codes.take(guesses, axis=0))
        counter = np.min_scalar_type(count)
        sizes = np.array([(table == miss).view(np.uint8).sum(axis=0, dtype=counter) for miss in self.misses])
        order = _lowest(reduce(np.add, map(self.typical.take, sizes)), self.effort.width)
        guesses, sizes = guesses[order], sizes[:, order]
        hopes = count + self.hoped[sizes].sum(axis=0)
        useful = (sizes.max(axis=0) < count) & (hopes <= limit - 1)
        return list(zip(guesses[useful].tolist(), hopes[useful].tolist(), strict=True))

    def _try(self, guess: int, codes: Rows, made: tuple[Code, ...], limit: int) -> int:
        """The cost of starting with `guess`. Large parts go first, as they show soonest that it fails."""
        answers = self.answers(guess, codes)
        sizes = np.bincount(answers)[: self.win].tolist()
        parts = sorted(((size, answer) for answer, size in enumerate(sizes) if size), reverse=True)
        made = (*made, tuple(self.codes[guess].tolist()))
        cost = len(codes)
        hope = sum(self.hoped[size] for size, _ in parts)
        for size, answer in parts:
            hope -= self.hoped[size]
            room = limit - cost - math.ceil(round(hope, 3))
            part = self._solve(codes[answers == answer], made, room)
            if part >= room:
                return UNREACHABLE
            cost += part
        return cost


def _lowest(costs: NDArray[np.float32], count: int) -> NDArray[np.intp]:
    """The indices of the lowest costs, in order. This is `argsort`, without sorting all the others."""
    few = np.flatnonzero(costs <= np.partition(costs, min(count, len(costs)) - 1)[:count].max())
    return few[np.argsort(costs[few], kind="stable")][:count]


def main() -> None:
    parser = argparse.ArgumentParser(description="Search for the best strategy, and write its file.")
    parser.add_argument("length", type=int, choices=PASSES)
    length = parser.parse_args().length
    target, file = strategy.TOTAL_GUESSES[length], strategy.file(length)
    search = Search(length, strategy.MOST_GUESSES[length], show_progress=True)
    for effort in PASSES[length]:
        print(f"Trying up to {effort.width} guesses for each set of codes", flush=True)
        total = search.run(search.everything, effort)
        print(f"Total: {total:,} guesses", flush=True)
        if total <= target:
            strategy.save(length, dict(search.lines(search.everything)))
            print(f"Wrote {file}")
            return
    raise SystemExit(f"The search fell short of {target:,}, so {file.name} is unchanged.")


if __name__ == "__main__":
    main()
