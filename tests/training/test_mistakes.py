from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from challenges.models import Challenge
from tests.support import PASSWORD, alert, text
from tests.training.support import answer, guess_needlessly, miss_the_secret, start_drill
from training.models import Mistake


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


def nothing_is_due(browser, game_key):
    return "None of your mistakes" in alert(browser.post(f"/drills/{game_key}/", {"mistakes": "on"}))


def test_a_wrong_drill_returns_unrated_at_growing_intervals_until_it_is_learned(ada, clock):
    first = start_drill(ada, "bulls")
    answer(ada, first, right=False)
    waits = [(timedelta(minutes=10), True), (timedelta(days=1), False), (timedelta(minutes=10), True)]
    for wait, right in [*waits, (timedelta(days=1), True), (timedelta(days=4), True)]:
        clock.shift(wait - timedelta(minutes=1))
        assert nothing_is_due(ada, "bulls")
        clock.shift(timedelta(minutes=1))
        assert "Your mistakes (1)" in text(ada.get("/drills/bulls/"))
        again = start_drill(ada, "bulls", mistakes="on")
        page = answer(ada, again, right=right)
        assert (again.position, again.learner.rating, again.learner.tries) == (first.position, first.rating_after, 1)
    assert "You have it now" in text(page)
    assert list(Mistake.objects.values_list("due_at")) == [(None,)]


@pytest.mark.parametrize("who", ["ada", "guest"])
@pytest.mark.parametrize("blunder", [guess_needlessly, miss_the_secret])
def test_a_mistake_in_the_game_just_played_is_the_next_drill(request, who, blunder):
    browser = request.getfixturevalue(who)
    game = blunder(browser)
    attempt = start_drill(browser, game.game_key)
    assert (attempt.kind, attempt.mistake.studied_game.game) == ("mistake", game)
    assert f"/games/{game.public_id}/review/" in answer(browser, attempt, right=True).text


def test_mistakes_take_turns_with_rated_drills(ada):
    for _ in range(2):
        miss_the_secret(ada)
    ada.post("/insights/")
    kinds = []
    for _ in range(5):
        attempt = start_drill(ada, "bulls")
        answer(ada, attempt, right=True)
        kinds.append(attempt.kind)
    assert kinds == ["mistake", "mixed", "mistake", "mixed", "mixed"]


def test_a_mistake_in_a_puzzle_waits_until_the_puzzle_has_closed(ada, bo):
    challenge = bo.challenge("bulls", length=3, max_guesses=5, leading_zero="on", secret="123")
    game = ada.attempt(challenge)
    for guess in ("456", "789", "231", "145", "321"):
        ada.move(game, guess=guess)
    ada.post("/insights/")
    assert nothing_is_due(ada, "bulls")
    assert start_drill(ada, "bulls").kind == "mixed"
    assert "Your mistakes" not in text(ada.get("/drills/bulls/"))

    Challenge.objects.update(closes_at=timezone.now() - timedelta(hours=1))
    assert "Your mistakes (1)" in text(ada.get("/drills/bulls/"))


def test_a_claimed_game_takes_its_mistakes_to_the_player(ada, guest):
    game = guess_needlessly(guest)
    attempt = start_drill(guest, "mines")
    guest.post("/accounts/login/", {"username": "ada", "password": PASSWORD})
    assert nothing_is_due(guest, "mines")
    guest.post("/games/keep/")
    again = start_drill(ada, "mines")
    assert (again.mistake.studied_game.game, again.position, again.learner.player) == (
        game,
        attempt.position,
        ada.player,
    )


def test_a_game_that_a_guest_had_the_browser_forget_does_not_return(guest):
    guess_needlessly(guest)
    answer(guest, start_drill(guest, "mines"), right=False)
    Mistake.objects.update(due_at=timezone.now())
    guest.post("/games/forget/")
    assert nothing_is_due(guest, "mines")


def test_a_drill_outlives_the_game_that_it_came_from(ada):
    game = guess_needlessly(ada)
    attempt = start_drill(ada, "mines")
    game.delete()
    assert "Right!" in text(answer(ada, attempt, right=True))


def test_learn_leads_to_the_mistakes_and_each_to_the_next(ada):
    for _ in range(2):
        guess_needlessly(ada)
    ada.post("/insights/")
    page, words = ada.get("/learn/"), "Your mistakes (2)"
    for _ in range(2):
        assert words in text(page)
        attempt = start_drill(ada, "mines", mistakes="on")
        assert attempt.kind == "mistake"
        page, words = answer(ada, attempt, right=True), "Next mistake"
    assert "Next drill" in text(page)
