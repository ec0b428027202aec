"""The fewest answers that no code fits together."""

from contextlib import suppress
from typing import NamedTuple

from games.bulls.rules import Clue, Setup
from games.bulls.solver.budget import Budget, OverBudget
from games.bulls.solver.narrowing import Fitting, narrowing_work, whole

WORK = 6_000_000  # in the unit of `narrowing_work`


class Contradiction(NamedTuple):
    answers: tuple[int, ...]  # their indices
    smallest: bool  # False if the budget ran out before every smaller set had been tried


def contradiction(setup: Setup, clues: tuple[Clue, ...]) -> Contradiction:
    """No code may fit all of `clues`."""
    budget, everything = Budget(WORK), whole(setup)

    def narrow(codes: Fitting, index: int) -> Fitting:
        budget.spend(narrowing_work(codes))
        return codes.narrow(clues[index])

    def without_spares() -> tuple[int, ...]:
        """Add answers in order until no code is left. The last one added is needed: keep it and start again."""
        needed, kept = [], everything
        while kept.count:
            index, codes = 0, narrow(kept, 0)
            while codes.count:
                index += 1
                codes = narrow(codes, index)
            needed.append(index)
            kept = narrow(kept, index)
        return tuple(sorted(needed))

    def search(codes: Fitting, start: int, size: int) -> tuple[int, ...] | None:
        """At most `size` answers from `start` on that rule out all of `codes`."""
        for index in range(start, len(clues) if size else 0):
            if not (left := narrow(codes, index)).count:
                return (index,)
            if left.count < codes.count and (others := search(left, index + 1, size - 1)):
                return (index, *others)
        return None

    found = tuple(range(len(clues)))
    with suppress(OverBudget):
        found = without_spares()
        smaller = (search(everything, 0, size) for size in range(1, len(found)))
        return Contradiction(next(filter(None, smaller), found), smallest=True)
    return Contradiction(found, smallest=False)
