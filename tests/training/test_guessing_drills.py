"""Drills on Minesweeper endings, chosen or from a player's own poor guess."""

import json

import pytest

from tests.support import text
from tests.training.support import answer, export, send, start_drill
from training.insights.patterns import missed_patterns

# Once the bottom is open, each top cell has a risk of 20% and wins 40%. Those below them have 50%, and win 50%.
ENDING = "*....\n*.**.\n.....\n....."


def lose_the_ending(browser, cell):
    game = browser.start("mines", layout=ENDING)
    browser.click(game, "3,0")
    browser.click(game, cell)
    assert game.status == "lost"
    return game


@pytest.mark.parametrize("right", [True, False])
def test_a_chosen_drill_asks_for_the_best_chance_and_then_shows_every_clicks(ada, right):
    assert 'value="guessing"' in ada.get("/drills/mines/").text
    attempt = start_drill(ada, "mines", pattern="guessing")
    page = ada.get(attempt.get_absolute_url())
    assert "the best chance of winning" in text(page)
    assert "data-wins" not in page.text
    assert export(ada, attempt)["solution"] is None

    page = answer(ada, attempt, right=right)
    assert (attempt.status == "right", attempt.rated) == (right, False)
    assert ("The circled cell is a best guess" if right else "A best guess is row") in text(page)
    assert page.text.count("data-wins") == "".join(attempt.position["view"]).count("#")
    assert [each.lesson.slug for each in missed_patterns([ada.player])] == ([] if right else ["choosing-a-guess"])
    (downloaded,) = json.loads(ada.get("/players/ada/games.json").getvalue())["drills"]
    assert (downloaded["pattern"], set(downloaded["solution"])) == ("guessing", {"good", "win_chances"})


def test_asking_to_be_shown_names_a_best_guess(guest):
    page = text(send(guest, start_drill(guest, "mines", pattern="guessing"), show="on"))
    assert ("A best guess is row" in page, "circled" in page) == (True, False)


def test_a_poor_guess_comes_back_though_it_had_the_lowest_risk(ada):
    game = lose_the_ending(ada, "0,0")
    attempt = start_drill(ada, "mines")
    assert (attempt.kind, attempt.pattern, attempt.mistake.studied_game.game) == ("mistake", "guessing", game)
    assert attempt.position == {"view": ["#####", "##F##", "12221"], "mines": 4}
    assert export(ada, attempt)["pattern"] == "guessing"
    assert "Right!" in text(send(ada, attempt, cell="1,4"))


def test_a_click_that_a_review_would_not_blame_is_right_in_a_players_own_ending(ada):
    """Of the 30 layouts, the lower corners win 14, the upper ones 13, and the middle 9."""
    game = ada.start("mines", layout="*..\n.*.\n.*.")
    ada.click(game, "0,1")
    ada.click(game, "1,1")
    page = text(send(ada, start_drill(ada, "mines"), cell="0,0"))
    assert ("Right!" in page, "The circled cell is nearly the best." in page) == (True, True)


def test_a_best_click_that_lost_does_not(ada):
    lose_the_ending(ada, "1,0")
    assert start_drill(ada, "mines").kind == "mixed"
    assert "Lost by bad luck 1" in text(ada.get("/players/ada/?show=insights"))
