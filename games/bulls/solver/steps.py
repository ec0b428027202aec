"""Reasoning as a person does it: short steps, the simplest first, each from one or two answers."""

from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from games.bulls.rules import Clue, Setup
from games.bulls.solver.constraints import ANYWHERE, Constraint, Source, consequences, constraints
from games.bulls.solver.statements import Statement, as_bits, as_statements


class Pattern(StrEnum):
    """From the easiest to the hardest."""

    NONE = "none"  # 0A0B rules a guess's digits out
    ALL = "all"  # A + B is the length, so the guess holds every digit
    COUNT = "count"  # A + B of one answer, less what is known
    PLACE = "place"  # the A of one answer, or the only place left
    COMPARE = "compare"  # two answers side by side
    CASES = "cases"  # suppose the opposite, and see it fail


ORDER = list(Pattern)
LONGEST_CASE = 8  # steps; nobody keeps more in mind
FEW_ANSWERS = 4  # comparing inside a case is tried only among so many, since it looks at every pair
LONGEST_PROOF = 20  # steps, counting those inside its cases


class ProofStep(NamedTuple):
    pattern: Pattern
    statements: tuple[Statement, ...]  # what it concludes
    constraints: tuple[Constraint, ...] = ()  # what it reads
    premises: tuple[Statement, ...] = ()  # what it takes from earlier steps
    # In a proof by cases, the steps that follow from supposing the opposite. The last one breaks a constraint.
    case: tuple["ProofStep", ...] = ()
    small_change: bool = False  # it compares two guesses that differ in one digit, or in a swap of two


# By the answers' indices and the statements that are known and true: the case that leads on from there, if any does.
FoundCases = dict[tuple[tuple[int, ...], int, int], ProofStep | None]


def hardest(steps: Iterable[ProofStep]) -> Pattern:
    return max((step.pattern for step in steps), key=ORDER.index, default=Pattern.CASES)


def solve(setup: Setup, clues: tuple[Clue, ...]) -> tuple[ProofStep, ...] | None:
    """The steps that place every digit, or None if these patterns do not get that far."""
    knowledge = Knowledge(setup, dict(enumerate(clues)))
    while (placed := knowledge.true & ~ANYWHERE).bit_count() < setup.length:
        if not (step := knowledge.simple_step() or knowledge.comparison() or knowledge.shortest_case()):
            return None
        knowledge.take(step)
    return knowledge.steps_for(placed)


def prove(
    setup: Setup, clues: dict[int, Clue], statement: Statement, cases: FoundCases | None = None
) -> tuple[ProofStep, ...]:
    """The steps from these answers to a true statement, or none if these patterns find no short way there.

    Looking for a case is slow, so the proofs of one game share those that they find through `cases`.
    """
    knowledge, cases = Knowledge(setup, clues), {} if cases is None else cases
    while not knowledge.known & as_bits([statement]):
        step = knowledge.simple_step() or knowledge.comparison() or knowledge.case(statement.opposite())
        if not step and len(clues) <= FEW_ANSWERS:
            step = knowledge.case(statement.opposite(), comparing=True)
            key = (tuple(clues), knowledge.known, knowledge.true)
            if not step and key not in cases:
                cases[key] = knowledge.digit_case() or knowledge.shortest_case()
            step = step or cases[key]
        if not step:
            return ()
        knowledge.take(step)
    steps = knowledge.steps_for(as_bits([statement]))
    return steps if sum(1 + len(step.case) for step in steps) <= LONGEST_PROOF else ()


class Knowledge:
    """What is known so far, and the step that showed each thing."""

    def __init__(self, setup: Setup, clues: dict[int, Clue]) -> None:
        self.length = setup.length
        self.constraints = sorted(
            constraints(self.length, clues), key=lambda constraint: ORDER.index(self._pattern(constraint))
        )
        # Both are sets of statements, as bits: those that are settled either way, and those that are true.
        self.known = 0 if setup.leading_zero else as_bits([Statement("0", 0)])
        self.true = 0
        self.taken: list[tuple[ProofStep, int]] = []  # each with what it added to `known`

    def take(self, step: ProofStep) -> None:
        before = self.known
        for statement in step.statements:
            settled, true = consequences(self.length, statement)
            self.true |= true
            self.known |= settled
        self.taken.append((step, self.known - before))

    def steps_for(self, needed: int) -> tuple[ProofStep, ...]:
        """The steps that the `needed` statements rest on, in order.

        A step keeps a conclusion such as "3 is not in place 1" only if a later step uses it.
        """
        steps = []
        for step, added in reversed(self.taken):
            if added & needed:
                kept = (each for each in step.statements if each.there or as_bits([each]) & (needed | ANYWHERE))
                steps.append(step._replace(statements=tuple(kept)))
                needed |= as_bits(step.premises)
        return tuple(reversed(steps))

    def simple_step(self) -> ProofStep | None:
        """A step from one constraint: it has all its true statements, or needs all that are left, or is broken."""
        true, false = self.true, self.known - self.true
        for constraint in self.constraints:
            _, _, statements, wanted, condition = constraint
            if condition & ~true:
                continue
            found, possible = (statements & true).bit_count(), (statements & ~false).bit_count()
            if found < wanted < possible or found == wanted == possible:
                continue
            unknown = statements & ~self.known
            if found >= wanted:
                concluded, premises = (
                    as_statements(0, unknown * (found == wanted)),
                    as_statements(statements & true | condition),
                )
            else:
                concluded, premises = (
                    as_statements(unknown * (possible == wanted)),
                    as_statements(condition, statements & false),
                )
            return ProofStep(self._pattern(constraint), concluded, (constraint,), premises)
        return None

    def comparison(self) -> ProofStep | None:
        """A step from two constraints side by side.

        Suppose that the first needs n more true statements than the second, and has only n that the second lacks.
        Then those n are true, and the statements that only the second has are false.
        """
        for sources in ([Source.GUESS], [Source.GUESS, Source.OUTSIDE], [Source.BULLS]):
            left = [
                (
                    constraint,
                    constraint.statements & ~self.known,
                    constraint.true_count - (constraint.statements & self.true).bit_count(),
                )
                for constraint in self.constraints
                if constraint.source in sources
            ]
            for (first, statements, more), (second, others, fewer) in permutations(left, 2):
                if more - fewer == (statements & ~others).bit_count() and statements != others:
                    concluded = as_statements(statements & ~others, others & ~statements)
                    premises = self._known_among(first.statements ^ second.statements)
                    return ProofStep(Pattern.COMPARE, concluded, (first, second), premises)
        return self._small_change()

    def _small_change(self) -> ProofStep | None:
        """Two guesses differ in one digit, or in a swap of two. What differs can be in place in only one of them."""
        bulls = [constraint for constraint in self.constraints if constraint.source is Source.BULLS]
        for first, second in permutations(bulls, 2):
            old, new = first.statements & ~second.statements, second.statements & ~first.statements
            wrong = (old | new if first.true_count == second.true_count else new) & ~self.known
            if first.true_count >= second.true_count and wrong and self._exclude_each_other(old, new):
                return ProofStep(Pattern.COMPARE, as_statements(0, wrong), (first, second), small_change=True)
        return None

    def _exclude_each_other(self, statements: int, others: int) -> bool:
        return all(
            consequences(self.length, statement)[0] & others == others for statement in as_statements(statements)
        )

    def case(self, supposed: Statement, longest: int = LONGEST_CASE, *, comparing: bool = False) -> ProofStep | None:
        """A step to the opposite of `supposed`, if a few steps from that break a constraint."""
        trial = copy(self)
        trial.taken = []
        trial.take(ProofStep(Pattern.CASES, (supposed,)))
        trial.taken.clear()  # the supposition is not itself a step of the case
        while len(trial.taken) < longest and (step := trial.simple_step() or (comparing and trial.comparison())):
            if not step.statements:
                case = (*trial.steps_for(as_bits(step.premises)), step)
                used = as_bits({premise for each in case for premise in each.premises})
                return ProofStep(Pattern.CASES, (supposed.opposite(),), premises=self._known_among(used), case=case)
            trial.take(step)
        return None

    def shortest_case(self) -> ProofStep | None:
        """The case with the fewest steps. Like a person, it tries whether a digit is in before where it goes."""
        places = sum(constraint.statements for constraint in self.constraints if constraint.source is Source.PLACE)
        for statements in (ANYWHERE, places):
            best = None
            for statement in as_statements(statements & ~self.known):
                best = self.case(statement, len(best.case) - 1 if best else LONGEST_CASE) or best
            if best:
                return best
        return None

    def digit_case(self) -> ProofStep | None:
        """The first digit that a case with comparisons shows to be out or in."""
        unknown = ANYWHERE & ~self.known
        return next(
            filter(None, (self.case(statement, comparing=True) for statement in as_statements(unknown, unknown))), None
        )

    def _known_among(self, statements: int) -> tuple[Statement, ...]:
        return as_statements(statements & self.true, statements & self.known & ~self.true)

    def _pattern(self, constraint: Constraint) -> Pattern:
        if constraint.source is Source.GUESS:
            return {0: Pattern.NONE, self.length: Pattern.ALL}.get(constraint.true_count, Pattern.COUNT)
        if constraint.source is Source.OUTSIDE:
            return Pattern.COUNT if constraint.true_count else Pattern.ALL
        return Pattern.COUNT if constraint.source is Source.LENGTH else Pattern.PLACE
