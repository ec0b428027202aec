"""The solver's steps and facts in words, for hints, reviews, lessons and drills."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from common.sentences import joined
from games.bulls.rules import Clue, broken_clue, score
from games.bulls.solver.constraints import Constraint, Source
from games.bulls.solver.statements import Statement, as_statements
from games.bulls.solver.steps import Pattern, ProofStep

if TYPE_CHECKING:  # it loads NumPy, which is slow
    from games.bulls.solver.contradiction import Contradiction
    from games.bulls.solver.facts import Fact, Facts

Clues = Sequence[Clue]

PATTERN_NAMES = {
    Pattern.NONE: gettext_lazy("0A0B rules digits out"),
    Pattern.ALL: gettext_lazy("All digits found"),
    Pattern.COUNT: gettext_lazy("Counting digits"),
    Pattern.PLACE: gettext_lazy("Finding places"),
    Pattern.COMPARE: gettext_lazy("Comparing two answers"),
    Pattern.CASES: gettext_lazy("Trying a case"),
}


class FactLine(NamedTuple):
    """One line of a hint: the facts that one set of answers proves, and how."""

    text: str
    reasons: list[str]

    def __str__(self) -> str:
        return joined(self.text, *self.reasons)


def fact_lines(facts: "Facts", clues: Clues) -> list[FactLine]:
    proofs = sorted({fact.answers for fact in facts.found}, key=lambda answers: (len(answers), answers))
    return [_line([fact for fact in facts.found if fact.answers == answers], clues) for answers in proofs]


def summary(facts: "Facts") -> str:
    return _statements([fact.statement for fact in facts.found])


def fact_text(fact: "Fact", clues: Clues) -> str:
    return str(_line([fact], clues))


def step_text(step: ProofStep, clues: Clues) -> str:
    return joined(*_step(step, clues))


def misfit_text(code: str, clues: Clues) -> str:
    """Why a code cannot be the secret. Empty if it can."""
    if (index := broken_clue(code, tuple(clues))) is None:
        return ""
    guess, answer = clues[index]
    said = {"code": code, "number": index + 1, "guess": guess, "would": score(code, guess), "answer": answer}
    text = _(
        "%(code)s does not fit answer %(number)d: if it were the secret, "
        "%(guess)s would score %(would)s, not %(answer)s."
    )
    return text % said


def contradiction_text(contradiction: "Contradiction") -> str:
    text = ngettext(
        "No number fits answer %(numbers)s.",
        "No number fits answers %(numbers)s together, so at least one of them is wrong.",
        len(contradiction.answers),
    ) % {"numbers": listed(index + 1 for index in contradiction.answers)}
    return (
        text
        if contradiction.smallest
        else joined(text, _("There were too many answers to find the fewest that clash."))
    )


def listed(items: Iterable[object]) -> str:
    *first, last = map(str, items)
    if not first:
        return last
    return _("%(first)s and %(last)s") % {"first": pgettext("between items", ", ").join(first), "last": last}


def _line(facts: list["Fact"], clues: Clues) -> FactLine:
    said = {"claims": _statements([fact.statement for fact in facts])}
    if answers := facts[0].answers:
        text = ngettext(
            "Answer %(numbers)s shows that %(claims)s.", "Answers %(numbers)s show that %(claims)s.", len(answers)
        ) % (said | {"numbers": listed(index + 1 for index in answers)})
    else:
        text = _("The rules alone show that %(claims)s.") % said
    reasons = list(dict.fromkeys(step_text(step, clues) for fact in facts for step in fact.steps))
    if tried := [fact.statement for fact in facts if not fact.steps]:
        reasons.append(
            _("In every number that fits, %(claims)s. There is no short reason: you have to try them all.")
            % {"claims": _statements(tried)}
        )
    return FactLine(text, reasons)


def _step(step: ProofStep, clues: Clues) -> Iterator[str]:
    if step.case:
        yield _("Suppose that %(claims)s.") % {"claims": _statements([step.statements[0].opposite()])}
        for each in step.case:
            yield from _step(each, clues)
    elif step.small_change:
        yield _small_change(*(clues[constraint.about] for constraint in step.constraints))
    elif step.pattern is Pattern.COMPARE:
        yield _comparison(*step.constraints, clues=clues)
        if step.premises:
            yield _("We know that %(claims)s.") % {"claims": _statements(step.premises)}
    elif step.constraints[0].source in (Source.DIGIT, Source.PLACE):
        yield _last_place(step)
        return
    elif step.constraints[0].source is Source.NO_COWS:
        yield _no_cows(step, clues)
        return
    else:
        yield _what_it_counts(step.constraints[0], clues)
        yield _already_known(step)
    if step.statements:
        yield _("So %(claims)s.") % {"claims": _statements(step.statements)}


def _what_it_counts(constraint: Constraint, clues: Clues) -> str:
    count = constraint.true_count
    if constraint.source is Source.LENGTH:
        return ngettext("The secret has %(count)d digit.", "The secret has %(count)d digits.", count) % {"count": count}
    guess, answer = clues[constraint.about]
    if constraint.source is Source.OUTSIDE:
        none = _("%(guess)s scored %(answer)s: the secret has no other digits.")
        some = ngettext(
            "%(guess)s scored %(answer)s: the secret needs %(count)d more digit from outside this guess.",
            "%(guess)s scored %(answer)s: the secret needs %(count)d more digits from outside this guess.",
            count,
        )
    elif constraint.source is Source.GUESS:
        none = _("%(guess)s scored %(answer)s: none of its digits is in the secret.")
        some = ngettext(
            "%(guess)s scored %(answer)s: %(count)d of its digits is in the secret.",
            "%(guess)s scored %(answer)s: %(count)d of its digits are in the secret.",
            count,
        )
    else:
        none = _("%(guess)s scored %(answer)s: none of its digits is in the right place.")
        some = ngettext(
            "%(guess)s scored %(answer)s: %(count)d of its digits is in the right place.",
            "%(guess)s scored %(answer)s: %(count)d of its digits are in the right place.",
            count,
        )
    return (some if count else none) % {"guess": guess, "answer": answer, "count": count}


def _already_known(step: ProofStep) -> str:
    """What is already known of the digits that a step counts."""
    if not step.premises:
        return ""
    if step.premises[0].there:
        text = _("We know which: %(digits)s.") if step.statements else _("But we would have %(digits)s: too many.")
    else:
        text = _("We can rule out %(digits)s.") if step.statements else _("But without %(digits)s, too few are left.")
    return text % {"digits": listed(statement.digit for statement in step.premises)}


def _last_place(step: ProofStep) -> str:
    (constraint,) = step.constraints
    if step.statements:
        digit, place, _there = step.statements[0]
        if constraint.source is Source.DIGIT:
            text = _("%(digit)s is in, and only place %(place)d is left for it.")
        else:
            text = _("Only %(digit)s can still go in place %(place)d.")
        return text % {"digit": digit, "place": (place or 0) + 1}
    if constraint.source is Source.DIGIT:
        return _("But then no place is left for %(digit)d.") % {"digit": constraint.about}
    return _("But then no digit is left for place %(place)d.") % {"place": constraint.about + 1}


def _no_cows(step: ProofStep, clues: Clues) -> str:
    (constraint,) = step.constraints
    guess, answer = clues[constraint.about]
    ((digit, place, _there),) = as_statements(constraint.statements)
    if step.statements:
        text = _("%(guess)s scored %(answer)s, with no B. %(digit)s is in, so it is in place %(place)d.")
    else:
        text = _("But %(guess)s scored %(answer)s, with no B, so %(digit)s would have to be in place %(place)d.")
    return text % {"guess": guess, "answer": answer, "digit": digit, "place": (place or 0) + 1}


def _small_change(one: Clue, other: Clue) -> str:
    places = [place for place, digit in enumerate(one.guess) if digit != other.guess[place]]
    if len(places) == 1:
        text = _("From %(one)s to %(other)s only the digit in place %(place)d changed, and no A was won or lost.")
    elif one.answer.a == other.answer.a:
        text = _("From %(one)s to %(other)s only %(digits)s swapped places, and no A was won or lost.")
    else:
        text = _("From %(one)s to %(other)s only %(digits)s swapped places, and an A was lost.")
    digits = listed(one.guess[place] for place in places)
    return text % {"one": one.guess, "other": other.guess, "place": places[0] + 1, "digits": digits}


def _comparison(first: Constraint, second: Constraint, *, clues: Clues) -> str:
    one, other = clues[first.about], clues[second.about]
    counts = sum(one.answer), sum(other.answer)
    if first.source is Source.BULLS:
        counts = one.answer.a, other.answer.a
        text = _(
            "Count the digits in the right place: %(one)s has %(first)d and %(other)s has %(second)d. "
            "Only the places where they differ can make a difference."
        )
    elif first.source is second.source:
        text = _(
            "Count the digits in the secret: %(one)s has %(first)d and %(other)s has %(second)d. "
            "Only the digits that they do not share can make a difference."
        )
    else:
        text = _(
            "Add up the digits in the secret: %(one)s has %(first)d and %(other)s has %(second)d, out of %(length)d. "
            "A digit in both guesses is counted twice, and a digit in neither is missed."
        )
    return text % {
        "one": one.guess,
        "other": other.guess,
        "first": counts[0],
        "second": counts[1],
        "length": len(one.guess),
    }


def _statements(statements: Sequence[Statement]) -> str:
    parts = []
    if out := [digit for digit, place, there in statements if place is None and not there]:
        parts.append(ngettext("%(digits)s is out", "%(digits)s are out", len(out)) % {"digits": listed(out)})
    if inside := [digit for digit, place, there in statements if place is None and there]:
        parts.append(ngettext("%(digits)s is in", "%(digits)s are in", len(inside)) % {"digits": listed(inside)})
    for digit, place, there in statements:
        if place is not None:
            text = _("%(digit)s is in place %(place)d") if there else _("%(digit)s is not in place %(place)d")
            parts.append(text % {"digit": digit, "place": place + 1})
    return pgettext("between statements", "; ").join(parts)
