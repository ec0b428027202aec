from random import Random

import pytest
from django.utils import translation

from games.bulls import verdicts, wording
from games.bulls.rules import Setup, read_position
from games.bulls.solver import facts
from games.bulls.solver.drills import make_drill
from games.bulls.solver.hint import hint
from games.bulls.solver.review import review
from games.bulls.solver.steps import solve
from games.bulls.solver.verdicts import GuessVerdict
from tests.games.bulls.solver.brute import clues_for, codes_that_fit, random_clues
from tests.support import Browser, text


def played(browser, secret, *guesses, max_guesses=10):
    game = browser.start("bulls", length=len(secret), max_guesses=max_guesses, leading_zero="on", secret=secret)
    for guess in guesses:
        browser.move(game, guess=guess)
    return game


def test_a_hint_says_what_0a0b_rules_out_and_why_its_guess_is_good(guest):
    game = played(guest, "0129", "5678")
    guest.act(game, "hint")
    page = text(guest.see(game))
    assert "Answer 1 shows that 5, 6, 7 and 8 are out." in page
    assert "5678 scored 0A0B: none of its digits is in the secret." in page
    assert "for the first time. It can score in" in page
    export = guest.see(game, "hint.json").json()
    assert (export["remaining"], export["facts_complete"]) == (360, True)
    assert f"Try {export['guess']}" in page
    assert export["facts"][0] == {
        "digit": "5",
        "is": "out",
        "place": None,
        "answers": [0],
        "text": "Answer 1 shows that 5 is out. 5678 scored 0A0B: none of its digits is in the secret. "
        "So 5, 6, 7 and 8 are out.",
    }


def test_a_hint_reasons_from_two_guesses_that_differ_in_one_digit(guest):
    game = played(guest, "380", "386", "384")
    guest.act(game, "hint")
    page = text(guest.see(game))
    assert "From 386 to 384 only the digit in place 3 changed, and no A was won or lost." in page
    assert "So 3 is in place 1; 8 is in place 2." in page
    assert "no short reason" not in page


@pytest.mark.parametrize(
    ("secret", "guesses", "reason"),
    [
        ("520", ["327", "723"], "From 327 to 723 only 3 and 7 swapped places, and no A was won or lost."),
        ("923", ["327", "723"], "From 723 to 327 only 7 and 3 swapped places, and an A was lost."),
        ("067", ["051", "017"], "017 scored 2A0B, with no B. 7 is in, so it is in place 3."),
        ("012", ["051", "017"], "Suppose that 0 is out."),
    ],
)
def test_a_hint_reasons_from_other_guesses_that_are_alike(secret, guesses, reason):
    clues = clues_for(secret, *guesses)
    lines = wording.fact_lines(hint(Setup(len(secret), 10), clues).facts, clues)
    assert reason in " ".join(map(str, lines))
    assert "no short reason" not in " ".join(map(str, lines))


def test_hint_json_is_for_the_owner_at_the_turn_of_the_hint(guest):
    game = played(guest, "0129")
    assert guest.see(game, "hint.json").status_code == 404
    guest.act(game, "hint")
    assert guest.see(game, "hint.json").status_code == 200
    assert Browser().see(game, "hint.json").status_code == 404
    guest.move(game, guess="5678")
    assert guest.see(game, "hint.json").status_code == 404


def test_past_the_budget_the_hint_says_so(guest, monkeypatch):
    monkeypatch.setattr(facts, "WORK", 0)
    game = played(guest, "0123456", "3456789")
    guest.act(game, "hint")
    assert "the proof was too long to find" in text(guest.see(game))


@pytest.mark.parametrize("seed", range(6))
def test_what_a_hint_says_of_its_guess_is_true(seed):
    setup = Setup(3, 10)
    clues = random_clues(setup, seed % 4, seed)
    found, codes = hint(setup, clues), codes_that_fit(setup, clues)
    answers = [clues_for(code, found.guess)[0].answer for code in codes]
    assert (found.answers, found.worst) == (len(set(answers)), max(map(answers.count, answers)))
    assert found.can_win == (found.guess in codes)
    assert set(found.untried) == set(found.guess).difference(*(clue.guess for clue in clues))


@pytest.mark.parametrize(
    ("guesses", "limit", "verdict", "decided"),
    [
        (["456", "789", "231", "145", "123"], 10, GuessVerdict.SOLVED, "You worked it out: by guess 5"),
        (["456", "123"], 10, GuessVerdict.HIT, "Good guesses and some luck: 210 numbers"),
        (["456", "789", "231", "145", "321", "123"], 10, GuessVerdict.SOLVED, "You won, but could have won at guess 5"),
        (["456", "789", "231", "145", "321"], 5, GuessVerdict.MISSED, "You could have won at guess 5: only 123"),
        (["456", "654"], 10, GuessVerdict.WASTED, "The game ended with 210 numbers left."),
        (["456", "457"], 2, GuessVerdict.NO_CHANCE, "Your last guess could not win"),
        (["456", "789"], 2, GuessVerdict.LAST_CHANCE, "Bad luck: your guesses were good, but 210 numbers"),
        (["456", "457", "120"], 3, GuessVerdict.LAST_CHANCE, "Guess 2 was weak"),
        (["456", "457", "123"], 10, GuessVerdict.HIT, "You won, though guess 2 was weak."),
    ],
)
def test_a_review_opens_with_what_decided_the_game(guesses, limit, verdict, decided):
    judgements = review(Setup(3, limit), clues_for("123", *guesses))
    assert judgements[-1].verdict is verdict
    assert verdicts.what_decided(judgements, limit).startswith(decided)


def test_a_good_probe_that_could_not_win_is_no_warning(guest):
    game = played(guest, "0456", "0123", "4567")
    guest.act(game, "give-up")
    probe = guest.see(game, "review.json").json()["moves"][1]
    assert (probe["contradicts"], probe["verdict"]) == (0, "probe")
    page = guest.see(game, "review/")
    assert "Good probe It could not win, but" in text(page)
    assert "mistake" not in page.text
    assert "The scale is logarithmic" in text(page)


def test_each_entry_of_a_review_has_the_facts_that_its_guess_added(guest):
    moves = guest.see(played(guest, "123", "456", "231", "123"), "review.json").json()["moves"]
    added = [" ".join(f"{fact['digit']}{fact['is']}" for fact in move["facts"]) for move in moves]
    assert added == ["4out 5out 6out", "0out 7out 8out 9out 1in 2in 3in", "1at 2at 3at"]


@pytest.mark.parametrize(("language", "stop"), [("en", "."), ("zh-hans", "。")])
def test_every_step_has_words_in_both_languages(language, stop):
    for seed in range(30):
        setup, clues = read_position(make_drill(Random(seed), 400 + 40 * seed).position)
        with translation.override(language):
            for said in (wording.step_text(step, clues) for step in solve(setup, clues)):
                assert said.endswith(stop)
                assert said.isascii() if language == "en" else not any(map(str.islower, said))


@pytest.mark.parametrize(
    ("limit", "guess", "said"),
    [
        (10, "179", "Best guess No guess was better."),
        (10, "123", "It needs 2.33 guesses on average, and 179 needs 2."),
        (6, "179", "You had a 100% chance of winning. This guess left 66.7%."),
    ],
)
def test_an_exact_verdict_gives_its_figures(guest, limit, guess, said):
    game = played(guest, "879", "267", "473", "429", "079", guess, max_guesses=limit)
    guest.act(game, "give-up")
    assert said in text(guest.see(game, "review/"))
    move = guest.see(game, "review.json").json()["moves"][-1]
    assert (move["sampled"], move["best_win_chance"], move["best_guesses_needed"]) == (False, 1, 2)
