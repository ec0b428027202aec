"""A challenge's deadline, and its maker's ways to end it."""

import json
from datetime import timedelta

import pytest

from challenges.models import Challenge
from games.models import GameSession
from puzzlesite.housekeeping import clear_old
from tests.challenges.test_attempts import ranks, results
from tests.support import JSON, alert, form_of, text


@pytest.fixture
def abandoned(challenge, ada, time_machine):
    attempt = ada.attempt(challenge)
    ada.move(attempt, guess="1234")
    time_machine.shift(timedelta(days=8))
    return attempt


@pytest.mark.parametrize("path", ["/", "/challenges/", "/challenges/{challenge}/", "/games/{game}/"])
def test_an_abandoned_attempt_has_ended_at_the_deadline_wherever_its_player_looks(challenge, ada, abandoned, path):
    assert "In play" not in text(ada.get(path.format(challenge=challenge.public_id, game=abandoned.public_id)))
    abandoned.refresh_from_db()
    assert (abandoned.get_status_display(), abandoned.ended_at) == ("Out of time", challenge.deadline)


def test_so_it_has_in_the_download(ada, abandoned):
    [game] = json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))["games"]
    assert game["status"] == "gave_up"


def test_housekeeping_ends_it_if_nobody_looks(abandoned):
    clear_old()
    assert not GameSession.objects.in_play().exists()


def test_it_takes_no_more_moves_and_says_why(ada, abandoned):
    reply = ada.move(abandoned, JSON, guess="9753").json()
    assert (reply["status"], reply["turn"]) == ("gave_up", 1)
    assert "Out of time" in reply["outcome"]
    assert "You gave up" not in reply["outcome"]


def test_practice_is_a_new_game_and_the_maker_reads_why_the_attempt_is_unranked(teacher, challenge, ada, abandoned):
    assert ada.win(ada.attempt(challenge), guesses=1) != abandoned
    why = "This attempt was not finished in time, so it is not ranked."
    assert f"ada Out of time {why}" in text(teacher.get(challenge.get_absolute_url()))
    assert [(row["Result"], row["Note"]) for row in results(teacher, challenge)] == [("Out of time", why)]


def test_a_page_from_before_the_close_does_not_start_practice(teacher, challenge, ada):
    action, hidden = form_of(ada.get(challenge.get_absolute_url()), "Start my attempt")
    teacher.post(f"/challenges/{challenge.public_id}/close/")
    assert "closed while your page was open" in alert(ada.post(action, hidden))
    assert not GameSession.objects.exists()


@pytest.mark.parametrize("closed_first", [False, True])
def test_the_maker_ends_it_and_shows_the_answer_at_once(teacher, challenge, ada, bo, guest, time_machine, closed_first):
    close = f"/challenges/{challenge.public_id}/close/"
    ada.win(ada.attempt(challenge))
    slow = bo.attempt(challenge)
    if closed_first:
        teacher.post(close)
    time_machine.shift(timedelta(minutes=1))
    assert bo.post(close, {"reveal": "on"}).status_code == 404

    teacher.post(close, {"reveal": "on"})

    assert "9 7 5 3" in text(guest.get(challenge.get_absolute_url()))
    bo.move(slow, guess="9753")
    assert (slow.timed_out, slow.elapsed_ms, ranks(teacher, challenge)) == (True, 60_000, [(1, "ada")])


def test_only_its_maker_deletes_it_with_their_own_tries(teacher, ada):
    challenge = teacher.challenge("bulls", "easy")
    teacher.attempt(challenge)
    delete = f"/challenges/{challenge.public_id}/delete/"
    assert ada.post(delete).status_code == 404
    assert "The challenge is deleted." in text(teacher.post(delete, follow=True))
    assert (Challenge.objects.count(), GameSession.objects.count()) == (0, 0)


@pytest.mark.parametrize("player", ["ada", "guest"])
def test_deleting_one_that_others_played_leaves_them_their_games(teacher, challenge, request, player):
    browser = request.getfixturevalue(player)
    attempt = browser.win(browser.attempt(challenge))
    page = teacher.post(f"/challenges/{challenge.public_id}/delete/", follow=True)
    assert (page.context["page"].rows, "Its players keep their games." in text(page)) == ([], True)
    assert browser.export(attempt)["status"] == "won"
    assert not Challenge.objects.get().is_open
