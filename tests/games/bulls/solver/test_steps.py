from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.bulls.rules import Setup, read_position
from games.bulls.solver.constraints import Source
from games.bulls.solver.drills import make_drill
from games.bulls.solver.facts import facts
from games.bulls.solver.statements import Statement
from games.bulls.solver.steps import Pattern, prove, solve
from tests.games.bulls.solver.brute import clues_for, random_clues
from tests.games.bulls.solver.test_facts import every_code, fit, seeds

FROM_ANSWERS = (Source.GUESS, Source.OUTSIDE, Source.BULLS, Source.NO_COWS)


def follows(statement, known):
    """What a reader takes for granted: a digit that is out has no place, and a placed one is in, and there alone."""
    if statement in known:
        return True
    placed = [each for each in known if each.there and each.place is not None]
    if statement.place is None:
        return statement.there and any(each.digit == statement.digit for each in placed)
    elsewhere = any((each.digit == statement.digit) != (each.place == statement.place) for each in placed)
    return not statement.there and (elsewhere or Statement(statement.digit, there=False) in known)


def check(setup, clues, steps, known):
    """Each step holds for every code that its own answers and premises allow, and its premises came earlier."""
    known = set(known)
    for step in steps:
        assert all(follows(premise, known) for premise in step.premises)
        if step.case:
            check(setup, clues, step.case, {*step.premises, step.statements[0].opposite()})
            assert [bool(each.statements) for each in step.case] == [True] * (len(step.case) - 1) + [False]
        else:
            free = Setup(setup.length, 10)
            read = [
                fit(free, clues[constraint.about])
                for constraint in step.constraints
                if constraint.source in FROM_ANSWERS
            ]
            codes = frozenset.intersection(*read) if read else every_code(free)
            codes = [code for code in codes if all(premise.holds_for(code) for premise in step.premises)]
            assert (
                all(statement.holds_for(code) for statement in step.statements for code in codes)
                if step.statements
                else not codes
            )
        known |= set(step.statements)
    return known


@settings(max_examples=40)
@given(st.integers(2, 4), st.booleans(), st.integers(1, 6), seeds)
def test_the_steps_of_a_fact_follow_from_their_premises_and_end_in_it(length, leading_zero, count, seed):
    setup = Setup(length, 20, leading_zero)
    clues = random_clues(setup, count, seed)
    rules = set() if leading_zero else {Statement("0", 0, there=False)}
    for fact in facts(setup, clues).found:
        known = check(setup, {index: clues[index] for index in fact.answers}, fact.steps, rules)
        assert not fact.steps or follows(fact.statement, known)


@settings(max_examples=30)
@given(st.integers(400, 1900), seeds)
def test_the_steps_of_a_drill_follow_from_their_premises_and_place_every_digit(difficulty, seed):
    drill = make_drill(Random(seed), difficulty)
    setup, clues = read_position(drill.position)
    known = check(setup, clues, solve(setup, clues), set())
    assert {Statement(digit, place) for place, digit in enumerate(drill.solution["secret"])} <= known


def test_two_answers_that_differ_by_one_digit_are_compared():
    (step,) = prove(Setup(4, 10), dict(enumerate(clues_for("4918", "1234", "1235"))), Statement("4"))
    assert (step.pattern, step.statements) == (Pattern.COMPARE, (Statement("4"), Statement("5", there=False)))


def test_answers_that_leave_several_codes_have_no_solution():
    assert solve(Setup(3, 10), clues_for("123", "456")) is None
