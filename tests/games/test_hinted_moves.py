"""A move that a hint gave away is never credited to the player."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps

from games.models import GameSession
from tests.support import text
from training.insights.services import study_game
from training.models import StudiedGame

ONE_TWO_ONE = ".*.*.\n.....\n....."


def hint(browser, game):
    browser.act(game, "hint")
    return browser.see(game, "hint.json").json()


def hinted(browser, game):
    return [move["hinted"] for move in browser.see(game, "review.json").json()["moves"]]


def with_one_number_left(browser):
    game = browser.start("bulls", length=3, max_guesses=10, leading_zero="on", secret="123")
    for guess in ("456", "789", "231", "145"):
        browser.move(game, guess=guess)
    return game


@pytest.fixture
def bulls(ada):
    game = with_one_number_left(ada)
    ada.move(game, guess=hint(ada, game)["guess"])
    return game


@pytest.fixture
def mines(ada):
    """The hint shows 0,2, which is opened only after a flag and after a cell of the player's own."""
    game = ada.start("mines", layout=ONE_TWO_ONE)
    ada.click(game, "2,0")
    assert hint(ada, game)["cell"] == [0, 2]
    ada.click(game, "0,1", action="flag")
    ada.click(game, "0,0", "0,2", "0,4")
    return game


def test_a_secret_that_a_hint_named_was_not_worked_out(ada, bulls):
    page = text(ada.see(bulls, "review/"))
    assert "You won with help: a hint gave you guess 5." in page
    assert "From a hint" in page
    assert "orked" not in page
    assert page.count("Skill") == 4 + 1  # the player's own guesses, and the glossary
    assert hinted(ada, bulls) == [False] * 4 + [True]


def test_every_hint_of_a_game_is_remembered(ada):
    game = ada.start("bulls", length=3, max_guesses=10, leading_zero="on", secret="987")
    while not game.over:
        ada.move(game, guess=hint(ada, game)["guess"])
    assert hinted(ada, game) == [True] * game.turn


def test_a_mistake_against_a_hint_stays_a_mistake_and_the_later_win_is_the_hints(ada):
    game = with_one_number_left(ada)
    hint(ada, game)
    for guess in ("321", "123"):
        ada.move(game, guess=guess)
    assert hinted(ada, game)[-2:] == [False, True]
    assert "Missed the secret" in text(ada.see(game, "review/"))


def test_a_cell_that_a_hint_showed_was_not_found_by_logic(ada, mines):
    assert hinted(ada, mines) == [False, False, True, False]
    page = text(ada.see(mines, "review/?step=3"))
    assert "A win with help: 1 click came from a hint." in page
    assert "A hint showed you this." in page


def test_a_chord_that_opens_a_hinted_cell_is_the_hints_too(ada):
    game = ada.start("mines", layout=ONE_TWO_ONE)
    ada.click(game, "2,0")
    hint(ada, game)
    ada.click(game, "0,1", action="flag")
    ada.click(game, "1,1", "0,4")
    assert hinted(ada, game) == [False, True, False]


def test_insights_count_only_the_players_own_moves(bulls, mines):
    for game in (bulls, mines):
        study_game(game.pk)
    assert [StudiedGame.objects.get(game=game).moves for game in (bulls, mines)] == [4, 3]


def test_trying_again_does_not_make_the_hints_move_the_players_own(ada, bulls):
    again = ada.reach(GameSession, f"/games/{bulls.public_id}/retry/", {"turn": 4})
    ada.move(again, guess="123")
    assert hinted(ada, again)[-1]


def test_a_game_from_an_earlier_release_marks_the_move_after_its_last_hint(ada, bulls, mines):
    GameSession.objects.update(hinted_moves=[])
    import_module("games.bulls.migrations.0003_hinted_moves").mark_hinted_guesses(apps, None)
    import_module("games.mines.migrations.0006_hinted_moves").mark_hinted_cells(apps, None)
    assert hinted(ada, bulls) == [False] * 4 + [True]
    assert hinted(ada, mines) == [False, True, False, False]


def test_insights_drop_a_hinted_game_that_an_earlier_release_studied(ada, bulls):
    unaided = ada.win(ada.start("bulls", "easy"))
    for game in (bulls, unaided):
        study_game(game.pk)
    renamed = SimpleNamespace(get_model=lambda app, name: StudiedGame)  # the model had another name then
    import_module("training.migrations.0004_hinted_games").leave_out_hinted_games(renamed, None)
    assert StudiedGame.objects.get(counted=True).game == unaided
