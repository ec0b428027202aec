from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from games.bulls.rules import DIGITS, Clue, Setup, score
from games.bulls.solver import choice, make_openings, openings
from games.bulls.solver.budget import Budget
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import as_codes
from games.bulls.solver.exact import NO_LIMIT, ExactSearch
from games.bulls.solver.hint import hint
from games.bulls.solver.review import review
from tests.games.bulls.solver.brute import clues_for, codes_that_fit, ending, outcomes, random_clues

EASY = Setup(3, 10)
RULES = list(product([True, False], repeat=2))


def test_a_guess_that_no_other_beats_is_best_though_it_tells_little():
    clues = clues_for("879", "267", "473", "429", "079", "179")
    assert codes_that_fit(EASY, clues[:4]) == ["179", "579", "879"]
    judged = review(EASY, clues)[-1]
    assert (judged.verdict, judged.skill, judged.best_guess, judged.estimate) == ("best", 100, "179", False)
    assert judged.outlook == (3, 3, 6)


def test_a_hint_is_the_same_where_numpys_default_integer_has_32_bits(monkeypatch):
    clues = clues_for("879", "267", "473")
    expected, full = hint(EASY, clues), np.full
    monkeypatch.setattr(np, "full", lambda shape, value, dtype=np.int32: full(shape, value, dtype))
    assert hint(EASY, clues) == expected


def test_with_two_guesses_left_the_same_guess_gives_away_a_sure_win():
    setup, clues = Setup(3, 6), clues_for("879", "267", "473", "429", "079", "179")
    judged = review(setup, clues)[-1]
    assert (judged.verdict, judged.outlook.wins, judged.best_outlook.wins) == ("weak", 2, 3)
    assert len({score(code, hint(setup, clues[:4]).guess) for code in ("179", "579", "879")}) == 3


@pytest.mark.parametrize(
    ("length", "most_codes", "seed"),
    [(1, 5, 0), *product([2], [16], range(8)), *product([3], [13], range(16)), (4, 6, 0), (4, 6, 3)],
)
def test_hints_and_verdicts_agree_with_trying_every_way_to_play(length, most_codes, seed):
    rules = Setup(length, 100, leading_zero=seed % 3 > 0, strict=seed % 5 == 4)
    clues, codes = ending(rules, most_codes, seed)
    left = (2, 3, 1, 9, 3, 4, 2)[seed % 7]
    setup = replace(rules, max_guesses=len(clues) + left)
    truth = outcomes(setup, codes, left)
    lost, made = best = min(truth.values())

    given = hint(setup, clues)
    assert (truth[given.guess], given.estimate) == (best, False)
    assert given.outlook == (len(codes), len(codes) - lost, made)

    search = choice.solve(setup, clues, fitting(setup, clues), Budget(NO_LIMIT)).search
    for guess in Random(seed).sample(sorted(truth), min(40, len(truth))):
        outlook = search.outlook(search.cost_of(guess))
        assert (len(codes) - outlook.wins, outlook.guesses) == truth[guess]

    best_two = sorted({*truth.values()})[:2]
    for guess in {result: guess for guess, result in truth.items() if result in best_two}.values():
        secret = next(code for code in codes if code != guess)
        judged = review(setup, (*clues, *clues_for(secret, guess)))[-1]
        assert (judged.verdict in ("best", "last_chance")) == (judged.skill == 100) == (truth[guess] == best)
        assert truth[judged.best_guess] == best


def test_following_the_hints_at_three_digits_takes_the_fewest_guesses_possible():
    def total(clues):
        candidates = fitting(EASY, clues)
        chosen = choice.choose(EASY, clues, candidates)
        assert not chosen.estimate
        if candidates.count <= 2:
            return 2 * candidates.count - 1
        misses = (answer for answer in candidates.split(chosen.guess) if answer.a < 3)
        return candidates.count + sum(total((*clues, Clue(chosen.guess, answer))) for answer in misses)

    assert total(()) == hint(EASY, ()).outlook.guesses == 3_575


@pytest.mark.parametrize(("leading_zero", "strict"), RULES)
def test_the_book_has_every_large_position_however_its_digits_are_named(leading_zero, strict):
    setup, rng = Setup(3, 10, leading_zero, strict), Random(0)
    book, positions = openings.book(setup), make_openings.large_positions(setup)
    assert set(positions) == set(book.entries)
    for key, (_, codes) in positions.items():
        fixed = 0 if leading_zero else 1
        names = [*DIGITS[:fixed], *rng.sample(DIGITS[fixed:], 10 - fixed)]
        places = [*range(fixed), *rng.sample(range(fixed, 3), 3 - fixed)]
        renamed = as_codes("".join(names[code[place]] for place in places) for code in codes)
        assert openings.standard_form(renamed, leading_zero=leading_zero).key == key


@pytest.mark.parametrize(("leading_zero", "strict"), RULES)
@pytest.mark.parametrize("left", [3, 4, 8])
def test_the_book_agrees_with_a_search_without_it(leading_zero, strict, left):
    setup, clues = Setup(3, 1 + left, leading_zero, strict), clues_for("937", "795")
    codes = as_codes(fitting(setup, clues).listed())
    book = openings.book(setup)
    assert book.find(codes, left)
    guess, cost = ExactSearch(setup, clues, codes, Budget(NO_LIMIT), book).best()
    plain = ExactSearch(setup, clues, codes, Budget(NO_LIMIT), book._replace(entries={}))
    assert plain.best()[1] == plain.cost_of(guess) == cost


@pytest.mark.parametrize("seed", range(12))
def test_no_guess_at_three_digits_is_judged_by_an_estimate(seed):
    setup = Setup(3, 3 + seed // 2, leading_zero=seed % 2 == 0)
    assert not any(each.estimate for each in review(setup, random_clues(setup, setup.max_guesses, seed)))


@pytest.mark.parametrize("length", range(4, 10))
def test_longer_games_begin_with_estimates_and_end_exactly(length):
    setup, clues, estimates = Setup(length, 20), (), []
    while (candidates := fitting(setup, clues)).count > 2:
        chosen = choice.choose(setup, clues, candidates)
        clues += (Clue(chosen.guess, candidates.split(chosen.guess).most_common(1)[0][0]),)
        estimates.append(chosen.estimate)
    assert (estimates[0], estimates[1], estimates[-1]) == (False, True, False)


def test_past_the_budget_the_hint_and_the_review_are_marked_as_estimates(monkeypatch):
    setup, clues = Setup(4, 10), clues_for("5826", "1894", "2760", "7685", "7241")
    assert not hint(setup, clues[:3]).estimate
    monkeypatch.setattr(choice, "WORK", 0)
    assert (hint(setup, clues[:3]).estimate, hint(setup, clues[:3]).outlook) == (True, None)
    assert review(setup, clues)[-1].estimate


def test_an_estimate_with_two_guesses_left_goes_by_the_chance_of_winning():
    setup, clues = Setup(5, 3), clues_for("09632", "80352")
    candidates = fitting(setup, clues)
    hurried, patient = (hint(each, clues).guess for each in (setup, Setup(5, 10)))
    assert len(candidates.split(hurried)) > len(candidates.split(patient))


def test_at_seven_digits_a_probe_that_tells_all_the_codes_apart_is_proved_best():
    codes = ["1234567", "1234568", "1234569"]
    search = ExactSearch(Setup(7, 2), (), as_codes(codes), Budget(NO_LIMIT), openings.book(Setup(7, 2)))
    assert all(len({score(code, guess) for code in codes}) < 3 for guess in codes)
    guess, cost = search.best()
    assert (len({score(code, guess) for code in codes}), cost) == (3, 6)
