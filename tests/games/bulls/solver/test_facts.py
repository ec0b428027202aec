from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bulls.rules import DIGITS, Setup, score
from games.bulls.solver import facts as solver
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codeset import CodeSet
from games.bulls.solver.facts import facts, facts_added
from games.bulls.solver.statements import Statement
from tests.games.bulls.solver.brute import clues_for, codes_that_fit, random_clues

every_code = cache(codes_that_fit)
seeds = st.integers(0, 10**6)


@cache
def fit(setup, clue):
    return frozenset(code for code in every_code(setup) if score(code, clue.guess) == clue.answer)


def left_by(setup, clues):
    return frozenset(every_code(setup)).intersection(*(fit(setup, clue) for clue in clues))


def true_of(codes, length):
    placed = {
        Statement(digit, place) for place in range(length) for digit in DIGITS if all(c[place] == digit for c in codes)
    }
    inside = {Statement(digit) for digit in DIGITS if all(digit in code for code in codes)}
    out = {Statement(digit, there=False) for digit in DIGITS if not any(digit in code for code in codes)}
    return placed | out | inside - {Statement(statement.digit) for statement in placed}


@settings(max_examples=60)
@given(st.integers(1, 4), st.booleans(), st.integers(0, 7), seeds)
def test_every_fact_is_found_and_its_answers_prove_it_with_none_to_spare(length, leading_zero, count, seed):
    setup = Setup(length, 20, leading_zero)
    clues = random_clues(setup, count, seed)
    found, complete = facts(setup, clues)
    assert complete
    assert sorted(map(str, (fact.statement for fact in found))) == sorted(
        map(str, true_of(left_by(setup, clues), length))
    )
    for fact in found:
        assert all(map(fact.statement.holds_for, left_by(setup, [clues[index] for index in fact.answers])))
        for spared in fact.answers:
            others = [clues[index] for index in fact.answers if index != spared]
            assert not all(map(fact.statement.holds_for, left_by(setup, others)))


@pytest.mark.parametrize("length", range(5, 11))
def test_facts_of_long_codes_hold_in_the_pool_and_need_each_answer(length):
    setup = Setup(length, 20, leading_zero=length % 2 == 0)
    clues = random_clues(setup, length + 2, length)
    found, complete = facts(setup, clues)
    assert complete or length > 6
    assert found or not complete
    for fact in found[:3]:
        proof = tuple(clues[index] for index in fact.answers)
        assert fitting(setup, proof).proves(fact.statement)
        assert not any(fitting(setup, proof[:i] + proof[i + 1 :]).proves(fact.statement) for i in range(len(proof)))


@settings(max_examples=25)
@given(st.integers(1, 4), st.booleans(), st.integers(0, 4), seeds)
def test_both_kinds_of_set_agree_with_a_list(length, leading_zero, count, seed):
    setup = Setup(length, 20, leading_zero)
    clues = random_clues(setup, count, seed)
    codes, bits, candidates = left_by(setup, clues), CodeSet.whole(setup), fitting(setup, clues)
    for clue in clues:
        bits = bits.narrow(clue)
    assert bits.count == len(codes)
    for statement in (
        Statement(d, place, there) for d in DIGITS for place in (None, *range(length)) for there in (True, False)
    ):
        assert bits.proves(statement) == candidates.proves(statement) == all(map(statement.holds_for, codes))


def test_0a0b_rules_four_digits_out():
    found, _ = facts(Setup(4, 10), clues_for("0129", "3456"))
    assert [(fact.statement.digit, fact.kind, fact.answers) for fact in found] == [(d, "out", (0,)) for d in "3456"]


@pytest.mark.parametrize("seed", range(5))
def test_each_guess_adds_the_facts_that_were_not_there_before(seed):
    setup = Setup(3, 20)
    clues = random_clues(setup, 6, seed)
    for made, (added, _) in enumerate(facts_added(setup, clues), start=1):
        before, after = (true_of(left_by(setup, clues[:count]), 3) for count in (made - 1, made))
        assert {fact.statement for fact in added} == after - before
        assert all(made - 1 in fact.answers for fact in added)


def test_past_the_budget_only_proved_facts_are_given(monkeypatch):
    setup = Setup(7, 20)
    clues = random_clues(setup, 12, 1)
    monkeypatch.setattr(solver, "WORK", 0)
    assert facts(setup, clues) == ((), False)
