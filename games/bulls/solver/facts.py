"""Which digits are out, in or placed, and which answers show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver import codeset
from games.bulls.solver.claims import Claim
from games.bulls.solver.codeset import CodeSet
from games.bulls.solver.pool import Pool, fitting
from games.bulls.solver.steps import Step, prove

# For long codes, work is counted in the halves of a pool that are scored. Short codes need no limit.
WORK = 1_500_000
GAME_WORK = 6 * WORK
OVERHEAD = 8_000  # what else one narrowing costs, in the same unit
FEW_ANSWERS = 10  # among so many, every pair is tried as a proof

Codes = CodeSet | Pool


@dataclass(frozen=True)
class Fact:
    claim: Claim
    answers: tuple[int, ...]  # these prove it, and none of them can be left out
    steps: tuple[Step, ...]  # how; empty where it takes trying every code

    @property
    def kind(self) -> str:
        return "at" if self.claim.place is not None else "in" if self.claim.there else "out"


class Facts(NamedTuple):
    found: tuple[Fact, ...]
    complete: bool  # False if the budget ran out before each had its proof


class OverBudget(Exception):
    """The proof needs more work than is left."""


def facts(setup: Setup, clues: tuple[Clue, ...]) -> Facts:
    """All that the answers prove. Some code must fit them."""
    prover = Prover(setup, WORK)
    return prover.facts(clues, certain(setup, reduce(_narrowed, clues, prover.whole)))


def facts_added(setup: Setup, clues: tuple[Clue, ...]) -> Iterator[Facts]:
    """For each answer, the facts that it was the first to prove."""
    prover = Prover(setup, GAME_WORK)
    codes = prover.whole
    known = certain(setup, codes)
    for made, clue in enumerate(clues, start=1):
        codes = codes.narrow(clue)
        before, known = known, certain(setup, codes)
        yield prover.facts(clues[:made], [claim for claim in known if claim not in before])


def certain(setup: Setup, codes: Codes) -> list[Claim]:
    """The digits that are out, then in, then placed. That a placed digit is in goes without saying."""
    out = [claim for digit in DIGITS if codes.proves(claim := Claim(digit, there=False))]
    inside = [claim for digit in DIGITS if codes.proves(claim := Claim(digit))]
    places = (Claim(claim.digit, place) for place in range(setup.length) for claim in inside)
    placed = list(filter(codes.proves, places))
    return [*out, *(claim for claim in inside if all(claim.digit != each.digit for each in placed)), *placed]


def _narrowed(codes: Codes, clue: Clue) -> Codes:
    return codes.narrow(clue)


class Prover:
    def __init__(self, setup: Setup, work: int) -> None:
        self.setup = setup
        self.work = work
        self.whole: Codes = CodeSet.whole(setup) if setup.length <= codeset.MAX_LENGTH else fitting(setup)
        self.pools: dict[frozenset[int], Pool] = {}  # by their answers: the proofs of one position begin alike

    def facts(self, clues: tuple[Clue, ...], claims: list[Claim]) -> Facts:
        proofs: dict[Claim, tuple[int, ...]] = {}
        try:
            for answers in self._short_proofs(len(clues)):
                if len(proofs) < len(claims):
                    codes = self._fitting(clues, answers)
                    proofs |= {claim: answers for claim in claims if claim not in proofs and codes.proves(claim)}
            for claim in claims:
                if claim not in proofs:
                    proofs[claim] = self._needed(clues, claim)
        except OverBudget:
            pass
        found = tuple(self._fact(clues, claim, proofs[claim]) for claim in claims if claim in proofs)
        return Facts(found, len(found) == len(claims))

    def _fact(self, clues: tuple[Clue, ...], claim: Claim, answers: tuple[int, ...]) -> Fact:
        return Fact(claim, answers, prove(self.setup, {index: clues[index] for index in answers}, claim))

    def _short_proofs(self, count: int) -> Iterator[tuple[int, ...]]:
        """Smallest first, so that the first to prove a claim has no answer to spare."""
        yield ()
        if isinstance(self.whole, CodeSet):
            yield from combinations(range(count), 1)
            if count <= FEW_ANSWERS:
                yield from combinations(range(count), 2)
        elif count:
            yield (count - 1,)  # a winning guess proves everything at once

    def _needed(self, clues: tuple[Clue, ...], claim: Claim) -> tuple[int, ...]:
        """Add answers in order until the claim is proved. The last one added is needed: keep it and start again."""
        needed: tuple[int, ...] = ()
        while not (codes := self._fitting(clues, needed)).proves(claim):
            added = 0
            while not codes.proves(claim):
                added += 1
                codes = self._narrow(codes, clues[added - 1], frozenset([*needed, *range(added)]))
            needed += (added - 1,)
        return needed[::-1]

    def _fitting(self, clues: tuple[Clue, ...], answers: tuple[int, ...]) -> Codes:
        codes = self.whole
        for count, index in enumerate(answers, start=1):
            codes = self._narrow(codes, clues[index], frozenset(answers[:count]))
        return codes

    def _narrow(self, codes: Codes, clue: Clue, answers: frozenset[int]) -> Codes:
        """`answers` are those that the result fits."""
        if isinstance(codes, CodeSet):
            return codes.narrow(clue)
        if answers not in self.pools:
            self.work -= len(codes.left.rows) + len(codes.right.rows) + OVERHEAD
            if self.work < 0:
                raise OverBudget
            self.pools[answers] = codes.narrow(clue)
        return self.pools[answers]
