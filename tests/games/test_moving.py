"""Turns, ownership and walking away, which work alike in every game."""

from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied

from accounts.models import User
from accounts.visitors import Visitor
from games.mines.click_log import TimedClick
from games.models import GameSession
from games.services.moves import make_move
from tests.support import JSON, text, wrong_guesses


def under_way(browser, level="classic"):
    game = browser.start("bulls", level)
    browser.move(game, guess=wrong_guesses(game, 1)[0])
    return game


@pytest.mark.parametrize("turn", [0, 2, -1, 10**30])
def test_a_move_with_another_turn_changes_nothing_and_shows_the_game(ada, turn):
    game = under_way(ada)
    fields = {"turn": turn, "guess": game.code.secret}
    assert ada.move(game, **fields).url == game.get_absolute_url()
    assert ada.move(game, JSON, **fields).json().items() >= {"turn": 1, "status": "playing", "stale": True}.items()


def test_of_two_moves_that_read_the_same_turn_only_the_first_counts(ada):
    game = ada.start("mines", layout="..*.\n....")
    first, second = (GameSession.objects.select_related("board").get() for _ in range(2))
    assert make_move(visitor=game.owner, game=first, turn=0, moves=[TimedClick("open", 0)])
    assert make_move(visitor=game.owner, game=second, turn=0, moves=[TimedClick("open", 2)]) is None
    assert ada.export(game)["view"] == ["01##", "01##"]


def test_the_move_service_takes_no_move_from_someone_else(ada, bo):
    game = ada.start("bulls", "classic")
    with pytest.raises(PermissionDenied):
        make_move(visitor=Visitor(bo.player), game=game, turn=0, moves=[game.code.secret])
    assert ada.export(game)["turn"] == 0


def test_a_hint_taken_in_another_tab_still_spoils_the_win(ada):
    game = ada.start("bulls", "classic")
    ada.post(f"/games/{game.public_id}/hint/")
    make_move(visitor=game.owner, game=game, turn=0, moves=[game.code.secret])
    game.refresh_from_db()
    assert (game.won, game.hinted, game.score, game.personal_best) == (True, True, 11, False)


def test_a_finished_game_stays_as_it_ended(ada):
    game = ada.win(ada.start("bulls", "classic"))
    before = ada.export(game)
    ada.move(game, guess="9876")
    ada.act(game, "give-up")
    ada.act(game, "hint")
    assert ada.export(game) == before


def test_a_game_in_play_exists_only_for_its_owner_and_a_finished_one_for_anyone(ada, bo, guest):
    games = {ada: under_way(ada), guest: under_way(guest)}
    for owner, game in games.items():
        strangers = [browser for browser in (ada, bo, guest, type(guest)()) if browser is not owner]
        for stranger in strangers:
            assert {stranger.see(game, part).status_code for part in ("", "export.json")} == {404}
            assert {stranger.act(game, action).status_code for action in ("move", "give-up", "hint", "keypad")} == {404}
        owner.act(game, "give-up")
        assert {stranger.see(game, "review/").status_code for stranger in strangers} == {200}


def test_a_banned_players_games_are_hidden(ada, bo):
    game = ada.win(ada.start("bulls", "classic"))
    User.objects.filter(username="ada").update(is_active=False)
    assert (bo.see(game).status_code, bo.get("/players/ada/").status_code) == (404, 404)


def test_starting_a_ranked_level_again_gives_up_the_open_game_and_the_button_says_so(ada):
    assert "gives up" not in text(ada.get("/"))
    classic, easy = under_way(ada), under_way(ada, "easy")
    assert "Play Classic Bulls & Cows gives up your open game" in text(ada.get("/"))
    assert text(ada.get("/bulls/new/")).count("Play gives up your open game") == 2

    ada.start("bulls", "classic")

    assert (ada.export(classic)["status"], ada.export(easy)["status"]) == ("gave_up", "playing")


def test_a_game_with_no_move_is_dropped_instead(ada):
    ada.start("mines", "expert")
    second = ada.start("mines", "expert")
    assert list(GameSession.objects.all()) == [second]


def test_custom_games_stay_open_unless_restarted(ada, bo):
    settings = {"length": 2, "max_guesses": 5}
    first, others = ada.start("bulls", secret="12", **settings), bo.start("bulls", **settings)
    ada.move(first, guess="34")
    ada.start("bulls", replacing=others.public_id, **settings)
    assert (ada.export(first)["status"], bo.export(others)["status"]) == ("playing", "playing")
    assert first.get_absolute_url() in ada.get("/").text

    ada.start("bulls", replacing=first.public_id, **settings)

    assert ada.export(first)["status"] == "gave_up"
    assert first.get_absolute_url() not in ada.get("/").text


def test_a_personal_best_is_announced_when_it_happens(ada):
    results = [(6, 60), (6, 90), (6, 30), (7, 5), (5, 200)]
    games = [ada.win(ada.start("bulls", "classic"), guesses, seconds) for guesses, seconds in results]
    assert ["New personal best!" in text(ada.see(game)) for game in games] == [True, False, True, False, True]


def test_a_personal_best_is_news_only_to_its_player_and_only_for_a_while(ada, bo, time_machine):
    game = ada.win(ada.start("bulls", "classic"))
    assert "personal best" not in text(bo.see(game))
    time_machine.move_to(game.ended_at + timedelta(minutes=11))
    assert "personal best" not in text(ada.see(game))


@pytest.mark.parametrize(
    ("url", "fields", "status"),
    [
        ("/accounts/register/", {}, 400),
        ("/accounts/password/", {}, 400),
        ("/mines/new/", {"level": "custom"}, 400),
        ("/bulls/new/", {"challenge": "on", "closes_at": "soon"}, 400),
        (f"/games/{'a' * 16}/move/", {}, 404),
    ],
)
def test_a_script_gets_every_refusal_as_json(ada, url, fields, status):
    response = ada.post(url, fields, headers=JSON)
    assert (response.status_code, list(response.json())) == (status, ["error"])


def test_the_browser_never_shows_a_game_from_its_cache(ada):
    assert "no-store" in ada.see(under_way(ada))["Cache-Control"]
