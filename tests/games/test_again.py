"""Another game like the last keeps what its player entered."""

import re
from importlib import import_module

import pytest
from django.apps import apps

from games.bulls.models import Code
from games.models import GameSession
from tests.support import form_of, text, wrong_guesses

BOARD = "*....\n..*..\n....*"
CLASSIC = {"length": 4, "max_guesses": 10, "leading_zero": "on"}


def press(browser, game, words):
    return browser.reach(GameSession, *form_of(browser.see(game), words))


@pytest.mark.parametrize("player", ["ada", "guest"])
def test_restart_and_again_keep_ones_own_board(request, player):
    browser = request.getfixturevalue(player)
    first = browser.start("mines", layout=BOARD)
    assert "*...." not in browser.see(first).text
    restarted = press(browser, first, "Restart")
    again = press(browser, browser.lose(restarted), "Play it again")
    assert (again.board.layout.rows, again.board.given, again.turn) == (BOARD.split(), True, 0)


def test_restart_keeps_a_typed_secret_and_leaves_the_ranked_game_alone(ada):
    ranked = ada.start("bulls", "classic")
    ada.move(ranked, guess=wrong_guesses(ranked, 1)[0])
    restarted = press(ada, ada.start("bulls", secret="9753", **CLASSIC), "Restart")
    assert (restarted.code.secret, restarted.ranked, ada.export(ranked)["status"]) == ("9753", False, "playing")


def test_new_game_after_a_typed_secret_asks_for_another(ada):
    page = ada.see(ada.win(ada.start("bulls", secret="9753", **CLASSIC)))
    assert 'href="/bulls/new/#custom"' in page.text
    assert 'action="/bulls/new/"' not in page.text


def test_the_upgrade_finds_typed_secrets_at_a_levels_settings(ada):
    typed = ada.start("bulls", secret="9753", **CLASSIC)
    ada.start("bulls", **CLASSIC)
    ada.start("bulls", length=4, max_guesses=9)
    Code.objects.update(given=False)
    import_module("games.bulls.migrations.0002_given").mark_typed_secrets(apps, None)
    assert [code.game for code in Code.objects.filter(given=True)] == [typed]


def test_only_ones_own_given_puzzle_can_be_had_again(ada, bo):
    games = [bo.start("mines", layout=BOARD), ada.start("mines", "beginner")]
    games += [ada.attempt(bo.challenge("mines", layout=BOARD)), ada.start("bulls", secret="9753", **CLASSIC)]
    for same in ["a\0", *(game.public_id for game in games)]:
        assert ada.post("/mines/new/", {"level": "beginner", "same": same}).status_code == 404


def test_the_custom_form_opens_with_ones_last_settings_but_not_the_secret(ada, bo):
    ada.start("bulls", length=7, max_guesses=33, strict="on", secret="9876543")
    ada.start("mines", rows=7, cols=21, mines=13, no_guess="on")
    ada.start("bulls", "easy")
    bulls, mines = (ada.get(f"/{key}/new/").context["form"] for key in ("bulls", "mines"))
    shown = [bulls[name].value() for name in ("length", "max_guesses", "leading_zero", "strict", "secret")]
    assert shown == ["7", "33", None, "on", None]
    assert [mines[name].value() for name in ("rows", "cols", "mines", "no_guess")] == ["7", "21", "13", "on"]
    assert bo.get("/bulls/new/").context["form"]["length"].value() == 4


def test_history_names_a_custom_games_settings(ada):
    ada.act(ada.start("mines", rows=7, cols=21, mines=13, no_guess="on"), "give-up")
    ada.win(ada.start("bulls", secret="9753", **CLASSIC))
    history = text(ada.get("/players/ada/")).partition("Filter")[2]
    assert re.search(r"Minesweeper · Custom [-\d :]+ · 7×21, 13 mines · no-guess", history)
    assert re.search(r"Cows · Custom [-\d :]+ · digits: 4, guesses: 10 · chosen secret", history)
