"""What the pages of both games say and offer."""

import re

import pytest
from django.utils import timezone

from games.models import GameSession
from games.services.finishing import time_out
from tests.support import text, wrong_guesses

BOARD = "*..\n...\n..*"


def test_a_game_that_is_tried_again_says_that_it_is_practice_from_the_start(ada):
    for key, level in [("bulls", "easy"), ("mines", "beginner")]:
        game = ada.start(key, level)
        assert "practice" not in text(ada.see(game))
        retry = ada.reach(GameSession, f"/games/{ada.lose(game).public_id}/retry/", {"turn": 1})
        assert f"{game.level_info.title} practice" in text(ada.see(retry))


def test_a_move_after_the_end_is_told_that_the_game_has_ended(ada):
    game = ada.start("bulls", "easy")
    ada.act(game, "give-up")
    ada.move(game, guess="123")
    assert "This game has ended, so your last move was not played." in text(ada.see(game))


def test_a_guest_is_offered_one_way_to_forget_a_game(guest):
    won, lost = guest.win(guest.start("bulls", "easy")), guest.lose(guest.start("bulls", "easy"))
    for game, way in [(won, "No, forget my games"), (lost, "That was not me")]:
        page = text(guest.see(game))
        assert [each for each in ("No, forget my games", "That was not me") if each in page] == [way]


def test_the_form_for_your_own_board_is_folded_until_it_has_something_to_say(guest):
    assert 'id="own" open' not in guest.get("/mines/new/").text
    assert 'id="own" open' not in guest.post("/mines/new/", {"level": "custom", "rows": 99}).text
    assert 'id="own" open' in guest.post("/mines/new/", {"level": "custom", "layout": "*?\n."}).text


def test_a_review_offers_the_games_files(guest):
    game = guest.win(guest.start("mines", layout=BOARD))
    assert "Board as text Board as MBF Replay as EVF This game as data (JSON)" in text(guest.see(game, "review/"))


def test_a_game_that_is_tried_again_ignores_a_second_tap_and_warns_of_no_cost(ada):
    game = ada.lose(ada.start("mines", "beginner"))
    retry = ada.reach(GameSession, f"/games/{game.public_id}/retry/", {"turn": 1})
    assert re.search(r'id="move"\s+class="guarded"', ada.see(retry).text)
    pages = text(ada.see(retry))
    assert "Pause Hint Give up Give up? This is only practice." in pages
    for action in ("pause", "give-up"):
        ada.act(retry, action)
        pages += text(ada.see(retry))
    assert "success rate" not in pages


def test_a_review_explains_risks_only_where_it_shows_some(guest):
    game = guest.win(guest.start("mines", "beginner"))
    steps = (guest.see(game, f"review/?step={step}").text for step in (0, 1, game.turn))
    assert ['id="about-risks" hidden' in page for page in steps] == [True, False, True]


@pytest.mark.parametrize(("key", "level"), [("bulls", "easy"), ("mines", "intermediate")])
def test_the_review_of_a_game_that_ran_out_of_time_does_not_say_that_it_was_given_up(ada, key, level):
    game = ada.start(key, level)
    ada.move(game, **({"cell": "4,4"} if key == "mines" else {"guess": wrong_guesses(game, 1)[0]}))
    time_out(game=game, at=timezone.now())
    page = text(ada.see(game, "review/"))
    assert ("Out of time" in page, "ended" in page, "gave up" in page, "given up" in page) == (True, True, False, False)


def test_the_glossary_has_a_games_figures_beside_that_game_and_no_blanks_in_the_history(ada):
    game = ada.win(ada.start("mines", layout=BOARD))
    assert "Openings · 2 Empty areas" in text(ada.see(game))
    assert "Openings Empty areas" in text(ada.get("/players/ada/"))
