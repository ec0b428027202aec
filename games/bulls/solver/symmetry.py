"""Which guesses are really different, so that the search tries one of each kind."""

from functools import lru_cache
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from games.bulls.solver.codes import BASE, Code, every_code

Symmetry = tuple[Code, Code]  # a new order of places, and a new name for each digit
ABSENT = BASE  # the name shared by all digits that are ruled out


def distinct_guesses(
    length: int, made: tuple[Code, ...], present: int, *, leading_zero: bool = True
) -> NDArray[np.intp]:
    """Rows of `every_code`, one of each kind, after the guesses `made`.

    `present` has a bit for each digit that some remaining code holds.
    """
    symmetries, tried = _symmetries(length, made), frozenset().union(*made)
    if not leading_zero:  # then no other digit is like 0, and no other place is like the first
        symmetries = tuple((order, names) for order, names in symmetries if order[0] == names[0] == 0)
        tried, present = tried | {0}, present | 1
    return _distinct(length, symmetries, tried, present)


@lru_cache(maxsize=2048)
def _symmetries(length: int, made: tuple[Code, ...]) -> tuple[Symmetry, ...]:
    """The ways to reorder places and rename digits that leave every guess made as it is."""
    orders = [order for order, _ in _symmetries(length, made[:-1])] if made else permutations(range(length))
    symmetries = []
    for order in orders:
        renames = {(guess[old], guess[new]) for guess in made for new, old in enumerate(order)}
        names = dict(renames)
        if len(names) == len(renames):
            symmetries.append((order, tuple(names.get(digit, digit) for digit in range(BASE))))
    return tuple(symmetries)


@lru_cache(maxsize=2048)
def _distinct(length: int, symmetries: tuple[Symmetry, ...], tried: frozenset[int], present: int) -> NDArray[np.intp]:
    # Digits never tried are as good as each other, and so are digits ruled out.
    untried = ABSENT + 1
    kinds = np.array([ABSENT if not present >> d & 1 else d if d in tried else untried for d in range(BASE)])
    guesses = every_code(length)
    place_values = (untried + 1) ** np.arange(length)
    images = [kinds[list(names)][guesses[:, order]] @ place_values for order, names in symmetries]
    return np.sort(np.unique(np.min(images, axis=0), return_index=True)[1])
