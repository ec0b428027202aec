"""One browser, and the next pupil sits down at it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support import Browser, form_of, sign_in, text


@pytest.fixture
def challenge(ada):
    return Browser.of("teacher").challenge("bulls", length=4, max_guesses=6, secret="9753", allow_guests="on")


def not_me(browser, path):
    return browser.post(*form_of(browser.get(path), "That was not me"), follow=True)


def ticked(browser, query=""):
    page = browser.get(f"/games/keep/{query}").text
    boxes = [tag for tag in page.split("<input") if tag.startswith(' type="checkbox"')]
    return [box.split('value="')[1][:16] for box in boxes if "checked" in box.split(">")[0]]


def test_the_next_pupil_cannot_read_the_answer_in_a_guests_attempt(challenge, guest):
    attempt = guest.win(guest.attempt(challenge))
    sign_in(guest)
    for path in (attempt.get_absolute_url(), challenge.get_absolute_url(), "/games/keep/"):
        assert "9753" not in text(guest.get(path)).replace(" ", "")
    assert {guest.see(attempt, part).status_code for part in ("export.json", "review/", "review.json")} == {403}
    assert not_me(guest, attempt.get_absolute_url()).context["guest_attempt"] is None
    assert guest.attempt(challenge) != attempt


def test_nor_play_it_on_without_making_it_their_one_attempt(challenge, guest):
    attempt = guest.attempt(challenge)
    sign_in(guest)
    assert guest.move(attempt, guess="1234").status_code == 404
    assert "That was me" in text(guest.see(attempt))
    assert guest.post("/games/keep/").url == attempt.get_absolute_url()
    assert guest.win(attempt) == guest.attempt(challenge)


def test_after_a_guests_loss_the_next_guest_plays(challenge, guest):
    own = guest.win(guest.start("bulls", "easy"))
    lost = guest.lose(guest.attempt(challenge))
    assert "Start my attempt" in text(not_me(guest, challenge.get_absolute_url()))
    assert guest.attempt(challenge) != lost
    assert "record this result" in text(guest.see(own))


def test_a_guest_disowns_the_games_on_the_home_page(guest):
    games = [guest.start("bulls", "easy"), guest.start("mines", "beginner")]
    assert not_me(guest, "/").context["in_play"] == []
    assert [guest.see(game).status_code for game in games] == [404, 404]


def test_or_on_the_page_of_one_that_was_left_half_played(guest):
    game = guest.start("mines", layout="*..\n...\n..*")
    guest.click(game, "0,1")
    not_me(guest, game.get_absolute_url())
    assert guest.see(game).status_code == 404


def test_nobody_forgets_anothers_game(guest, ada):
    game = guest.start("bulls", "easy")
    ada.post("/games/forget/", {"game": [game.public_id, "a\0"]})
    assert guest.see(game).status_code == 200


def test_only_the_game_just_played_is_ticked(guest, ada, time_machine):
    time_machine.move_to(timezone.now())
    strangers = guest.win(guest.start("bulls", "easy"), guesses=3)
    time_machine.shift(timedelta(days=3))
    own = guest.win(guest.start("bulls", "easy"))
    guest.start("bulls", "easy")
    sign_in(guest)
    assert ticked(guest) == [own.public_id]
    assert "Won · 3 moves" in text(guest.get("/games/keep/"))
    assert "Begun 3 days ago" in text(guest.get("/games/keep/"))
    time_machine.shift(timedelta(hours=1))
    assert (ticked(guest), ticked(guest, f"?game={strangers.public_id}")) == ([], [strangers.public_id])
    not_me(guest, "/games/keep/")
    assert "no guest games" in text(guest.get("/games/keep/"))


def test_an_attempt_that_would_cost_the_players_own_says_so_and_is_not_ticked(challenge, guest, ada):
    guest.win(guest.attempt(challenge))
    sign_in(guest)
    assert ("becomes your one attempt" in text(guest.get("/games/keep/")), ticked(guest)) == (True, [])
    ada.win(ada.attempt(challenge))
    assert ("neither is ranked" in text(guest.get("/games/keep/")), ticked(guest)) == (True, [])


def test_a_guests_open_game_is_neither_listed_for_the_player_nor_given_up(guest, ada):
    left = guest.start("bulls", "classic")
    guest.move(left, guess="1234" if left.code.secret != "1234" else "4321")
    sign_in(guest)
    home = guest.get("/")
    assert (home.context["in_play"], home.context["at_stake"]) == ([], set())
    assert "This browser has guest games" in text(home)
    guest.start("bulls", "classic")
    assert guest.export(left)["status"] == "playing"


def test_restart_on_a_guests_game_warns_that_it_gives_up_the_players_own(guest, ada):
    left = guest.start("mines", "beginner")
    ada.click(ada.start("mines", "beginner"), "0,0", action="flag")
    sign_in(guest)
    assert "gives up your open game" in text(guest.see(left))
