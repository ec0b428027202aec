"""The guess whose answer tells the most. It is the estimate for positions that are too large to search."""

import math
from collections.abc import Collection
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver.candidates import Candidates, fitting
from games.bulls.solver.codes import Codes, answer_table, as_text

# Work is counted in guesses scored against codes. This much covers every position up to 4 digits.
WORK = 8_000_000
SAMPLING_SHARE = 4  # a search that cannot be complete gains little from more than a quarter of it
OVERHEAD = 100  # what else one guess costs, in the same unit
BATCH = 100_000  # work done at once, which bounds the memory
ANSWER_BITS = 10  # more than any entropy
DECIMALS = 9  # equal entropies must tie, whatever order their terms were added in


def entropy(sizes: Collection[int]) -> float:
    """The bits that an answer gives, when it splits the codes into parts of these sizes."""
    total = sum(sizes)
    return round(sum(size * math.log2(total / size) for size in sizes) / total, DECIMALS)


def best_guess(setup: Setup, clues: tuple[Clue, ...], candidates: Candidates, work: int = WORK) -> str:
    """The guess of highest entropy found for `candidates`, the codes that fit `clues`.

    With two guesses left, each answer that a guess can get wins for one code, so the number of answers comes first.
    A code that can win is preferred among equals. It always tells something, and a guess already made tells nothing,
    so that one is never chosen.
    """
    if not clues:
        return max(_openings(setup), key=lambda guess: entropy(candidates.split(guess).values()))
    guesses_left = setup.max_guesses - len(clues)
    rng = np.random.default_rng(crc32(repr((setup.length, setup.leading_zero, clues)).encode()))
    allowed = candidates if setup.strict or guesses_left == 1 else fitting(setup)
    sampled = allowed.count * (candidates.count + OVERHEAD) > work
    if sampled:
        work //= SAMPLING_SHARE
    codes = candidates.sample(math.isqrt(work) if sampled else candidates.count, rng)
    tries = work // (len(codes) + OVERHEAD)
    per_answer = ANSWER_BITS if guesses_left == 2 else 0

    guess, merit = _best(codes[: tries // 2] if sampled else codes, codes, per_answer)
    if len(codes) == candidates.count and merit == entropy([1] * len(codes)):
        return guess  # nothing beats a code that tells all the others apart
    if allowed is not candidates:
        other, other_merit = _best(allowed.sample(tries // 2 if sampled else tries, rng), codes, per_answer)
        if other_merit > merit:
            return other
    return guess


def _openings(setup: Setup) -> list[str]:
    """One first guess of each kind: only a 0 that may not lead differs from the other digits."""
    if setup.leading_zero:
        return [DIGITS[: setup.length]]
    return [digits[: setup.length] for digits in ("1234567890", "1023456789")]


def _best(guesses: Codes, codes: Codes, per_answer: int) -> tuple[str, float]:
    """The best guess and its merit: its entropy, plus `per_answer` for each answer that it can get."""
    table = answer_table(guesses, codes)
    batches = np.array_split(table, math.ceil(len(guesses) * (len(codes) + OVERHEAD) / BATCH))
    sizes = np.arange(1, len(codes) + 1)
    terms = np.append(0, sizes * np.log2(len(codes) / sizes) / len(codes) + per_answer)
    bits = np.concatenate([terms[_part_sizes(batch)].sum(axis=1) for batch in batches]).round(DECIMALS)
    return as_text(guesses[bits.argmax()]), float(bits.max())


def _part_sizes(table: NDArray[np.uint8]) -> NDArray[np.intp]:
    """For each row of answers, how often each answer occurs."""
    width = int(table.max()) + 1
    cells = table + np.arange(len(table))[:, None] * width
    return np.bincount(cells.ravel(), minlength=len(table) * width).reshape(-1, width)
