import json

import pytest

from games.models import GameSession
from tests.support import PASSWORD, Browser, alert, text
from training.models import Retry

LAYOUT = ".*.*.\n.....\n....."


def retry(browser, game, turn):
    return browser.reach(GameSession, f"/games/{game.public_id}/retry/", {"turn": turn})


def post(browser, game, turn):
    return browser.post(f"/games/{game.public_id}/retry/", {"turn": turn})


@pytest.fixture
def lost(ada):
    game = ada.start("mines", layout=LAYOUT)
    ada.click(game, "2,0")
    ada.click(game, "0,3", action="flag")
    ada.click(game, "0,1")
    return game


def test_minesweeper_goes_on_from_any_position_with_the_same_mines(ada, lost):
    game = retry(ada, lost, 2)
    export = ada.export(game)
    assert export.items() >= {"view": ["###F#", "11211", "00000"], "mode": "practice", "layout": None}.items()
    ada.click(game, "0,0", "0,2", "0,4")
    assert ada.export(game).items() >= {"status": "won", "ranked": False, "layout": LAYOUT.split()}.items()
    assert [move["verdict"] for move in ada.see(game, "review.json").json()["moves"]] == ["safe"] * 3
    assert "Try once more" in text(ada.see(game))


def test_bulls_and_cows_keeps_its_rules_its_secret_and_the_guesses_so_far(ada):
    original = ada.start("bulls", length=3, max_guesses=3, secret="123")
    for guess in ("456", "231", "789"):
        ada.move(original, guess=guess)
    assert ada.see(original, "review/").text.count("/retry/") == 3
    game = retry(ada, original, 2)
    assert ada.export(game).items() >= {"turn": 2, "secret": None, "max_guesses": 3, "leading_zero": False}.items()
    assert ada.export(game)["guesses"] == ada.export(original)["guesses"][:2]
    assert "already guessed 231" in alert(ada.move(game, guess="231"))
    ada.move(game, guess="123")
    assert game.won


@pytest.mark.parametrize(("game_key", "level"), [("bulls", "classic"), ("mines", "beginner")])
def test_it_reaches_no_leaderboard_and_leaves_an_open_game_alone(ada, game_key, level):
    original = ada.lose(ada.start(game_key, level))
    under_way = ada.start(game_key, level)
    game = ada.win(retry(ada, original, 1))
    assert (game.ranked, game.personal_best) == (False, False)
    assert ">ada<" not in ada.get(f"/leaderboard/{game_key}/{level}/").text.partition("<main")[2]
    assert ada.export(under_way)["status"] == "playing"


@pytest.mark.parametrize("fields", [{"no_guess": "on"}, {}])
def test_a_dealt_board_tried_from_its_start_keeps_its_safe_opening(ada, fields):
    original = ada.start("mines", "intermediate", **fields)
    ada.click(original, "8,8")
    opening = ada.export(original)["view"]
    assert ada.export(retry(ada, ada.lose(original), 0))["view"] == opening


def test_a_board_of_ones_own_had_no_safe_opening_so_it_starts_closed(ada, lost):
    assert ada.export(retry(ada, lost, 0))["view"] == ["#####"] * 3


def test_each_step_of_a_review_offers_it_until_the_game_is_over(ada, lost):
    assert 'name="turn" value="1"' in ada.see(lost, "review/frame/?step=1").text
    assert "/retry/" not in ada.see(lost, "review/?step=3").text


def test_each_guess_of_a_bulls_and_cows_review_offers_it_by_name(ada):
    game = ada.win(ada.start("bulls", "classic"))
    assert text(ada.get(f"{game.get_absolute_url()}review/")).count("Try again from here") == game.turn


def test_a_game_that_was_given_up_can_be_taken_up_where_it_stopped(ada):
    original = ada.start("mines", layout=LAYOUT)
    ada.click(original, "2,0")
    ada.act(original, "give-up")
    assert 'name="turn" value="1"' in ada.see(original, "review/").text
    assert ada.export(retry(ada, original, 1))["view"] == ada.export(original)["view"]


@pytest.mark.parametrize(("turn", "reason"), [(3, "from 0 to 2"), (-1, "from 0 to 2"), ("x", "Turn"), ("", "Turn")])
def test_a_turn_that_the_game_never_waited_at_is_refused(ada, lost, turn, reason):
    response = post(ada, lost, turn)
    assert response.status_code == 400
    assert reason in text(response)


def test_a_board_that_was_never_dealt_has_nothing_to_try(ada):
    original = ada.start("mines", "beginner")
    ada.act(original, "give-up")
    assert "no position to try again" in text(post(ada, original, 0))


def test_asking_twice_gives_one_game_and_a_new_try_replaces_the_old(ada, lost):
    first = retry(ada, lost, 1)
    assert retry(ada, lost, 1) == first
    ada.click(first, "0,0")
    second = retry(ada, lost, 1)
    assert list(GameSession.objects.in_play()) == [second] != [first]


def test_a_stranger_may_try_a_finished_game_but_not_one_in_play(ada, lost):
    assert retry(Browser(), lost, 1).as_guest
    assert post(ada, ada.start("bulls", "classic"), 0).status_code == 404


def test_it_gives_an_open_challenge_away_to_nobody(ada, bo, guest):
    attempt = bo.win(bo.attempt(ada.challenge("bulls", length=4, max_guesses=6, secret="9753")))
    assert post(bo, attempt, 1).status_code == post(guest, attempt, 1).status_code == 403
    game = ada.win(retry(ada, attempt, 0), guesses=1)
    attempt.delete()
    assert "shown only to its player" in text(bo.see(game))
    assert {guest.see(game, part).status_code for part in ("export.json", "review/", "review.json")} == {403}
    assert post(bo, game, 0).status_code == 403
    assert ada.see(game).status_code == ada.see(game, "review/").status_code == 200


def test_the_download_says_where_it_began_and_it_goes_with_the_account(ada, bo, lost):
    game = bo.win(retry(bo, lost, 1))
    document = json.loads(b"".join(bo.get("/players/bo/games.json").streaming_content))
    assert document["retries"] == [{"game": game.public_id, "original": lost.public_id, "turn": 1, "ghost": False}]
    assert document["games"][0]["opening"] == ["#####", "11211", "00000"]
    ada.post("/accounts/delete/", {"password": PASSWORD})
    assert Retry.objects.get().original is None
    assert bo.see(game).status_code == 200
    bo.post("/accounts/delete/", {"password": PASSWORD})
    assert not Retry.objects.exists()
