"""The codes that fit some answers, in whichever form narrows faster at their length."""

from games.bulls.rules import Setup
from games.bulls.solver import codeset
from games.bulls.solver.candidates import Candidates, fitting
from games.bulls.solver.codeset import CodeSet

OVERHEAD = 8_000  # what else narrowing `Candidates` costs, in halves
BITS_PER_HALF = 32  # so many codes of a `CodeSet` narrow in the time of one half
BITS_OVERHEAD = 100

Fitting = CodeSet | Candidates


def whole(setup: Setup) -> Fitting:
    return CodeSet.whole(setup) if setup.length <= codeset.MAX_LENGTH else fitting(setup)


def narrowing_work(codes: Fitting) -> int:
    """The cost of narrowing these codes by one answer, counted in the halves of `Candidates` that are scored."""
    if isinstance(codes, CodeSet):
        return codes.bits.bit_length() // BITS_PER_HALF + BITS_OVERHEAD
    return len(codes.left.rows) + len(codes.right.rows) + OVERHEAD
