from itertools import islice, permutations

import pytest

from games.bulls.rules import Clue, Setup, broken_clue, score
from games.bulls.solver import choice
from games.bulls.solver.candidates import fitting
from games.bulls.solver.hint import hint
from games.bulls.solver.review import review
from tests.cases import BULLS
from tests.games.bulls.solver.brute import bits, clues_for, codes_that_fit, random_clues

CLASSIC = Setup(4, 10)


@pytest.mark.parametrize("game", BULLS["games"], ids=lambda game: game["secret"])
def test_a_review_follows_the_cases(game):
    setup = Setup(game["length"], 20, game["leading_zero"])
    clues = clues_for(game["secret"], *game["guesses"])
    judgements = review(setup, clues)
    assert [(each.guess, each.answer) for each in judgements] == list(clues)
    assert [each.remaining for each in judgements] == game["remaining"]
    assert [each.before for each in judgements] == [fitting(setup).count, *game["remaining"][:-1]]
    for made, each in enumerate(judgements):
        assert 0 <= each.skill <= 100
        assert 0 <= each.luck <= 100
        assert each.best_guess not in game["guesses"][:made]
        assert setup.leading_zero or each.best_guess[0] != "0"
        assert len(each.codes) == (each.remaining if each.remaining <= 12 else 0)


@pytest.mark.parametrize("seed", range(6))
def test_a_review_by_estimates_matches_brute_force(seed, monkeypatch):
    monkeypatch.setattr(choice, "solve", lambda *position: None)
    setup = Setup(2 + seed // 4, 10, leading_zero=seed % 2 == 0)
    clues = random_clues(setup, 3, seed)
    for made, each in enumerate(review(setup, clues)):
        codes = codes_that_fit(setup, clues[:made])
        if len(codes) == 1:
            break
        best = max(bits(guess, codes) for guess in codes_that_fit(setup))
        answers = [score(code, each.guess) for code in codes]
        left = [0 if answer.a == setup.length else answers.count(answer) for answer in answers]
        rank = sum((size > each.remaining) + (size == each.remaining) / 2 for size in left)
        assert bits(each.best_guess, codes) == pytest.approx(best)
        assert each.skill == round(100 * bits(each.guess, codes) / best)
        assert each.luck == round(100 * rank / len(codes))
        assert each.estimate == (made > 0 or not setup.leading_zero)


@pytest.mark.parametrize(("secret", "luck"), [("1456", 14), ("4567", 81), ("0123", 100)])
def test_luck_is_the_mid_rank_of_the_answer(secret, luck):
    # 0A1B is the worst: half of its 1,440 in 5,040. 0A0B beats 3,900 codes, and half of its own 360.
    (first,) = review(CLASSIC, clues_for(secret, "0123"))
    assert first.luck == luck


def test_a_win_is_luckier_than_a_miss_that_leaves_one_code():
    setup, misses = Setup(1, 10), "01234567"
    assert review(setup, clues_for("8", *misses, "8"))[-1].luck == 75
    assert review(setup, clues_for("9", *misses, "8"))[-1].luck == 25


def test_with_one_code_left_only_that_code_shows_skill():
    *_, miss, win = review(CLASSIC, clues_for("5826", "1894", "2760", "7685", "7241", "0257", "9843", "5826"))
    assert (miss.skill, miss.luck, miss.best_guess, miss.codes) == (0, 50, "5826", ("5826",))
    assert (win.skill, win.luck, win.best_guess, win.codes) == (100, 50, "5826", ("5826",))


def test_a_guess_that_tells_nothing_has_no_skill_and_even_luck():
    _, second = review(CLASSIC, clues_for("4567", "0123", "3210"))
    assert (second.before, second.remaining, second.skill, second.luck) == (360, 360, 0, 50)


def test_twelve_codes_are_listed_in_order_and_more_are_not():
    *_, many, twelve = review(Setup(2, 10), clues_for("98", "01", "23", "45"))
    assert (many.remaining, many.codes) == (30, ())
    assert twelve.codes == tuple(map("".join, permutations("6789", 2)))


def test_a_guess_that_breaks_clues_names_the_first_of_them():
    judgements = review(CLASSIC, clues_for("0123", "4567", "0189", "2398", "4598", "0123"))
    assert [each.contradicts for each in judgements] == [None, None, 1, 0, None]


def test_any_first_guess_is_the_best_when_all_codes_are_allowed():
    (first,) = review(Setup(10, 10), clues_for("0286917453", "5981702643"))
    assert (first.skill, first.best_guess, first.estimate) == (100, "5981702643", False)


def test_skill_is_marked_as_an_estimate_where_the_position_was_not_searched():
    first, second, _, fourth = review(CLASSIC, clues_for("5826", "1894", "2760", "7685", "7241"))
    assert (first.estimate, second.estimate, fourth.estimate) == (False, True, False)
    assert review(Setup(6, 10), clues_for("041765", "598076", "847369"))[1].estimate


@pytest.mark.parametrize("setup", [Setup(4, 2), Setup(4, 10, strict=True)], ids=["last guess", "strict"])
def test_the_best_guess_fits_the_clues_when_it_must(setup):
    clues = clues_for("0129", "0123", "0124" if setup.strict else "0245")
    assert broken_clue(review(setup, clues)[1].best_guess, clues[:1]) is None


def test_following_the_hints_shows_full_skill():
    setup, clues = Setup(7, 20), ()
    for _ in range(5):
        guess = hint(setup, clues).guess
        clues += (Clue(guess, score("5372410", guess)),)
    assert [(each.skill, each.best_guess) for each in review(setup, clues)] == [(100, g) for g, _ in clues]


def test_a_hundred_guesses_that_tell_little_are_still_counted_exactly():
    lefts = islice(permutations("01234"), 20, None)
    clues = clues_for("5678901234", *("".join(left) + "56789" for left in lefts))
    *_, earlier, last = review(Setup(10, 100), clues)
    # No guess scored a bull, which bars 0 to 4 from the left half and leaves each half in any order.
    assert (last.remaining, last.skill, earlier.skill, earlier.estimate) == (120 * 120, 0, 0, True)
