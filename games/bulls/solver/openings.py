"""The opening book: the solution of every 3-digit position that has too many codes to search while a player waits.

`python -m games.bulls.solver.make_openings` writes it. Positions that differ only in the names of their digits and
the order of their places share one entry.
"""

import json
from functools import cache
from hashlib import blake2b
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.bulls.rules import Setup
from games.bulls.solver.codes import BASE, Code, Codes, as_code

LENGTH = 3
FEWEST_CODES = 48
FEWEST_GUESSES = 3  # with fewer guesses left, any position is quick to search
FILE = Path(__file__).with_name("openings-3.json")

# The cost and the guess with `FEWEST_GUESSES` left, then with one more, and so on. The last holds from there on.
Entry = list[tuple[int, str]]


class StandardForm(NamedTuple):
    """A set of codes with its places reordered and its digits renamed, in the same way for all sets that are alike."""

    key: str
    places: tuple[int, ...]  # the old place of each new one
    digits: list[int]  # the old name of each new digit

    def convert(self, guess: Code) -> Code:
        return tuple(self.digits.index(guess[place]) for place in self.places)

    def restore(self, guess: Code) -> Code:
        return tuple(self.digits[guess[self.places.index(place)]] for place in range(LENGTH))


class Book(NamedTuple):
    """The entries for one set of rules."""

    leading_zero: bool
    entries: dict[str, Entry]

    def find(self, codes: Codes, guesses_left: int) -> tuple[int, Code] | None:
        """The lowest cost of these codes and the guess that has it, if they are in the book."""
        if not self.entries or guesses_left < FEWEST_GUESSES:
            return None
        form = standard_form(codes, leading_zero=self.leading_zero)
        if not (entry := self.entries.get(form.key)):
            return None
        cost, guess = entry[min(guesses_left - FEWEST_GUESSES, len(entry) - 1)]
        return cost, form.restore(as_code(guess))


def book(setup: Setup) -> Book:
    """At other lengths the book is empty."""
    return Book(setup.leading_zero, _load()[rules_name(setup)] if setup.length == LENGTH else {})


def rules_name(setup: Setup) -> str:
    return f"{'strict' if setup.strict else 'free'}, {'with' if setup.leading_zero else 'no'} leading zero"


def standard_form(codes: Codes, *, leading_zero: bool) -> StandardForm:
    """Where 0 may not lead, it keeps its name and the first place stays first."""
    stands = (codes[:, :, None] == np.arange(BASE)).reshape(len(codes), -1).astype(np.float32)
    together = (stands.T @ stands).astype(np.int64).reshape(LENGTH, BASE, LENGTH, BASE)  # by two places and digits
    forms = []
    for places in permutations(range(LENGTH)):
        if leading_zero or places[0] == 0:
            # Each count is below 100, so the nine counts of a pair of digits pack into one integer.
            weights = 100 ** (np.argsort(places)[:, None] * LENGTH + np.argsort(places)).astype(np.int64)
            digits = _digit_order(np.einsum("pdqe,pq->de", together, weights).tolist(), [] if leading_zero else [0])
            numbers = np.sort(np.argsort(digits)[codes[:, places]] @ (100, 10, 1))
            key = blake2b(numbers.astype("<u2").tobytes(), digest_size=8).hexdigest()
            forms.append(StandardForm(key, places, digits))
    return min(forms)


def _digit_order(pairs: list[list[int]], order: list[int]) -> list[int]:
    """Adds the other digits to `order`, by where each stands, and then by where it stands beside the earlier ones."""
    while len(order) < BASE:
        others = (digit for digit in range(BASE) if digit not in order)
        order.append(min(others, key=lambda digit: [pairs[digit][each] for each in (digit, *order)]))
    return order


@cache
def _load() -> dict[str, dict[str, Entry]]:
    books: dict[str, dict[str, Entry]] = json.loads(FILE.read_text(encoding="utf-8"))
    return books
