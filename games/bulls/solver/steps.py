"""Reasoning as a person does it: short steps, the simplest first, each from one or two answers."""

from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from games.bulls.rules import Clue, Setup
from games.bulls.solver.claims import Claim, as_bits, as_claims
from games.bulls.solver.groups import ANYWHERE, Group, Source, consequences, groups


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


class Step(NamedTuple):
    pattern: Pattern
    claims: tuple[Claim, ...]  # what it concludes
    groups: tuple[Group, ...] = ()  # what it reads
    premises: tuple[Claim, ...] = ()  # what it takes from earlier steps
    # What would follow from the opposite of its claim. The last of these concludes nothing: its group is broken.
    case: tuple["Step", ...] = ()
    small_change: bool = False  # it compares two guesses that differ in one digit, or in a swap of two


def hardest(steps: Iterable[Step]) -> Pattern:
    return max((step.pattern for step in steps), key=ORDER.index, default=Pattern.CASES)


def solve(setup: Setup, clues: tuple[Clue, ...]) -> tuple[Step, ...] | None:
    """The steps that place every digit, or None if these patterns do not get that far."""
    notes = Notes(setup, dict(enumerate(clues)))
    while (placed := notes.true & ~ANYWHERE).bit_count() < setup.length:
        if not (step := notes.simple_step() or notes.comparison() or notes.shortest_case()):
            return None
        notes.take(step)
    return notes.behind(placed)


def prove(setup: Setup, clues: dict[int, Clue], claim: Claim) -> tuple[Step, ...]:
    """The steps from these answers to a true claim, or none if these patterns find no short way there."""
    notes = Notes(setup, clues)
    while not notes.known & as_bits([claim]):
        step = notes.simple_step() or notes.comparison() or notes.case(claim.opposite())
        if not step and len(clues) <= FEW_ANSWERS:
            step = notes.case(claim.opposite(), comparing=True) or notes.digit_case() or notes.shortest_case()
        if not step:
            return ()
        notes.take(step)
    steps = notes.behind(as_bits([claim]))
    return steps if sum(1 + len(step.case) for step in steps) <= LONGEST_PROOF else ()


class Notes:
    """What is known so far, and the step that showed each thing."""

    def __init__(self, setup: Setup, clues: dict[int, Clue]) -> None:
        self.length = setup.length
        self.groups = sorted(groups(self.length, clues), key=lambda group: ORDER.index(self._pattern(group)))
        self.known = 0 if setup.leading_zero else as_bits([Claim("0", 0)])
        self.true = 0
        self.taken: list[tuple[Step, int]] = []  # each with what it added to `known`

    def take(self, step: Step) -> None:
        before = self.known
        for claim in step.claims:
            settled, true = consequences(self.length, claim)
            self.true |= true
            self.known |= settled
        self.taken.append((step, self.known - before))

    def behind(self, needed: int) -> tuple[Step, ...]:
        """The steps that these claims rest on, in order. Where a digit is not is said only if that is used."""
        steps = []
        for step, added in reversed(self.taken):
            if added & needed:
                told = (each for each in step.claims if each.there or as_bits([each]) & (needed | ANYWHERE))
                steps.append(step._replace(claims=tuple(told)))
                needed |= as_bits(step.premises)
        return tuple(reversed(steps))

    def simple_step(self) -> Step | None:
        """From the first group that has all of its true claims, or just enough left, or that is broken."""
        true, false = self.true, self.known - self.true
        for group in self.groups:
            _, _, claims, wanted, given = group
            if given & ~true:
                continue
            found, possible = (claims & true).bit_count(), (claims & ~false).bit_count()
            if found < wanted < possible or found == wanted == possible:
                continue
            unknown = claims & ~self.known
            if found >= wanted:
                concluded, premises = as_claims(0, unknown * (found == wanted)), as_claims(claims & true | given)
            else:
                concluded, premises = as_claims(unknown * (possible == wanted)), as_claims(given, claims & false)
            return Step(self._pattern(group), concluded, (group,), premises)
        return None

    def comparison(self) -> Step | None:
        """If one group needs as many more true claims as it has claims of its own, those are the true ones."""
        for sources in ([Source.GUESS], [Source.GUESS, Source.OUTSIDE], [Source.BULLS]):
            left = [
                (group, group.claims & ~self.known, group.true - (group.claims & self.true).bit_count())
                for group in self.groups
                if group.source in sources
            ]
            for (first, claims, more), (second, others, fewer) in permutations(left, 2):
                if more - fewer == (claims & ~others).bit_count() and claims != others:
                    concluded = as_claims(claims & ~others, others & ~claims)
                    return Step(Pattern.COMPARE, concluded, (first, second), self._told(first.claims ^ second.claims))
        return self._small_change()

    def _small_change(self) -> Step | None:
        """Two guesses differ in one digit, or in a swap of two. What differs can be in place in only one of them."""
        bulls = [group for group in self.groups if group.source is Source.BULLS]
        for first, second in permutations(bulls, 2):
            old, new = first.claims & ~second.claims, second.claims & ~first.claims
            wrong = (old | new if first.true == second.true else new) & ~self.known
            if first.true >= second.true and wrong and self._exclude_each_other(old, new):
                return Step(Pattern.COMPARE, as_claims(0, wrong), (first, second), small_change=True)
        return None

    def _exclude_each_other(self, claims: int, others: int) -> bool:
        return all(consequences(self.length, claim)[0] & others == others for claim in as_claims(claims))

    def case(self, supposed: Claim, longest: int = LONGEST_CASE, *, comparing: bool = False) -> Step | None:
        """A step to the opposite of `supposed`, if a few steps from that break a group."""
        trial = copy(self)
        trial.taken = []
        trial.take(Step(Pattern.CASES, (supposed,)))
        trial.taken.clear()  # the case is what follows from there
        while len(trial.taken) < longest and (step := trial.simple_step() or (comparing and trial.comparison())):
            if not step.claims:
                case = (*trial.behind(as_bits(step.premises)), step)
                used = as_bits({premise for each in case for premise in each.premises})
                return Step(Pattern.CASES, (supposed.opposite(),), premises=self._told(used), case=case)
            trial.take(step)
        return None

    def shortest_case(self) -> Step | None:
        """People try whether a digit is in before they try where it goes."""
        places = sum(group.claims for group in self.groups if group.source is Source.PLACE)
        for claims in (ANYWHERE, places):
            best = None
            for claim in as_claims(claims & ~self.known):
                best = self.case(claim, len(best.case) - 1 if best else LONGEST_CASE) or best
            if best:
                return best
        return None

    def digit_case(self) -> Step | None:
        """The first digit that a case with comparisons shows to be out or in."""
        unknown = ANYWHERE & ~self.known
        return next(filter(None, (self.case(claim, comparing=True) for claim in as_claims(unknown, unknown))), None)

    def _told(self, claims: int) -> tuple[Claim, ...]:
        return as_claims(claims & self.true, claims & self.known & ~self.true)

    def _pattern(self, group: Group) -> Pattern:
        if group.source is Source.GUESS:
            return {0: Pattern.NONE, self.length: Pattern.ALL}.get(group.true, Pattern.COUNT)
        if group.source is Source.OUTSIDE:
            return Pattern.COUNT if group.true else Pattern.ALL
        return Pattern.COUNT if group.source is Source.LENGTH else Pattern.PLACE
