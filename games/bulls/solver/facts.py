"""Which digits are out, in or placed, and which answers show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from games.bulls.rules import DIGITS, Clue, Setup
from games.bulls.solver.budget import Budget, OverBudget
from games.bulls.solver.candidates import Candidates
from games.bulls.solver.codeset import CodeSet
from games.bulls.solver.narrowing import Fitting, narrowing_work, whole
from games.bulls.solver.statements import Statement
from games.bulls.solver.steps import FoundCases, ProofStep, prove

# For long codes, work is counted as in `narrowing_work`. Short codes need no limit.
WORK = 1_500_000
GAME_WORK = 6 * WORK
FEW_ANSWERS = 10  # among so many, every pair is tried as a proof


@dataclass(frozen=True)
class Fact:
    statement: Statement
    answers: tuple[int, ...]  # the indices of the answers that prove it; none of them can be left out
    steps: tuple[ProofStep, ...]  # empty if the only proof is to try every code

    @property
    def kind(self) -> str:
        return "at" if self.statement.place is not None else "in" if self.statement.there else "out"


class Facts(NamedTuple):
    found: tuple[Fact, ...]
    complete: bool  # False if the budget ran out before each had its proof


def facts(setup: Setup, clues: tuple[Clue, ...]) -> Facts:
    """All that the answers prove. Some code must fit them."""
    prover = Prover(setup, WORK)
    return prover.facts(clues, certain(setup, reduce(lambda codes, clue: codes.narrow(clue), clues, prover.whole)))


def facts_added(setup: Setup, clues: tuple[Clue, ...]) -> Iterator[Facts]:
    """For each answer, the facts that it was the first to prove."""
    prover = Prover(setup, GAME_WORK)
    codes = prover.whole
    known = certain(setup, codes)
    for made, clue in enumerate(clues, start=1):
        codes = codes.narrow(clue)
        before, known = known, certain(setup, codes)
        yield prover.facts(clues[:made], [statement for statement in known if statement not in before])


def certain(setup: Setup, codes: Fitting) -> list[Statement]:
    """The digits that are out, then in, then placed. That a placed digit is in goes without saying."""
    out = [statement for digit in DIGITS if codes.proves(statement := Statement(digit, there=False))]
    inside = [statement for digit in DIGITS if codes.proves(statement := Statement(digit))]
    places = (Statement(statement.digit, place) for place in range(setup.length) for statement in inside)
    placed = list(filter(codes.proves, places))
    return [
        *out,
        *(statement for statement in inside if all(statement.digit != each.digit for each in placed)),
        *placed,
    ]


class Prover:
    def __init__(self, setup: Setup, work: int) -> None:
        self.setup = setup
        self.budget = Budget(work)
        self.whole = whole(setup)
        self.cases: FoundCases = {}
        # The codes that fit each set of answers are kept, because the proofs of one position begin alike.
        self.narrowed: dict[frozenset[int], Candidates] = {}

    def facts(self, clues: tuple[Clue, ...], statements: list[Statement]) -> Facts:
        proofs: dict[Statement, tuple[int, ...]] = {}
        try:
            for answers in self._short_proofs(len(clues)):
                if len(proofs) < len(statements):
                    codes = self._fitting(clues, answers)
                    proofs |= {
                        statement: answers
                        for statement in statements
                        if statement not in proofs and codes.proves(statement)
                    }
            for statement in statements:
                if statement not in proofs:
                    proofs[statement] = self._needed(clues, statement)
        except OverBudget:
            pass
        found = tuple(
            self._fact(clues, statement, proofs[statement]) for statement in statements if statement in proofs
        )
        return Facts(found, len(found) == len(statements))

    def _fact(self, clues: tuple[Clue, ...], statement: Statement, answers: tuple[int, ...]) -> Fact:
        return Fact(
            statement, answers, prove(self.setup, {index: clues[index] for index in answers}, statement, self.cases)
        )

    def _short_proofs(self, count: int) -> Iterator[tuple[int, ...]]:
        """Small sets of answers, smallest first, so that the first to prove a statement has none to spare."""
        yield ()
        if isinstance(self.whole, CodeSet):
            yield from combinations(range(count), 1)
            if count <= FEW_ANSWERS:
                yield from combinations(range(count), 2)
        elif count:
            yield (count - 1,)  # a winning guess proves everything at once

    def _needed(self, clues: tuple[Clue, ...], statement: Statement) -> tuple[int, ...]:
        """Add answers in order until the statement is proved. The last one added is needed: keep it and start again."""
        needed: tuple[int, ...] = ()
        while not (codes := self._fitting(clues, needed)).proves(statement):
            added = 0
            while not codes.proves(statement):
                added += 1
                codes = self._narrow(codes, clues[added - 1], frozenset([*needed, *range(added)]))
            needed += (added - 1,)
        return needed[::-1]

    def _fitting(self, clues: tuple[Clue, ...], answers: tuple[int, ...]) -> Fitting:
        codes = self.whole
        for count, index in enumerate(answers, start=1):
            codes = self._narrow(codes, clues[index], frozenset(answers[:count]))
        return codes

    def _narrow(self, codes: Fitting, clue: Clue, answers: frozenset[int]) -> Fitting:
        """`answers` are those that the result fits."""
        if isinstance(codes, CodeSet):
            return codes.narrow(clue)
        if answers not in self.narrowed:
            self.budget.spend(narrowing_work(codes))
            self.narrowed[answers] = codes.narrow(clue)
        return self.narrowed[answers]
