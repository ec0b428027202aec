import pytest

from games.mines.solver.budget import OverBudget
from tests.support import text

COIN_TOSS = "*.\n..\n.."
ONE_TWO_ONE = ".*.*.\n.....\n....."


def played(browser, layout, *cells):
    game = browser.start("mines", layout=layout)
    browser.click(game, *cells)
    return game


def test_a_hint_lights_its_cell_and_proof_whatever_the_flags_say(guest):
    game = played(guest, ONE_TWO_ONE, "2,0")
    guest.click(game, "0,0", "0,2", "0,4", action="flag")
    guest.act(game, "hint")
    page = guest.see(game)
    assert "is safe. With a mine there, the outlined numbers could not all be right" in text(page)
    assert "Your flag on that cell is wrong." in text(page)
    assert (page.text.count('class="hinted '), page.text.count('class="proof ')) == (1, 2)

    guest.click(game, "0,0", action="flag")
    assert 'id="hint"' not in guest.see(game).text


def test_with_no_safe_cell_a_hint_shows_the_lowest_risk(guest):
    game = played(guest, COIN_TOSS, "2,0")
    guest.act(game, "hint")
    assert "No cell is certainly safe. The lowest risk is 50%" in text(guest.see(game))


@pytest.mark.parametrize(
    ("layout", "cells", "conclusion"),
    [
        (COIN_TOSS, ["2,0", "0,0"], "Bad luck: no cell was safe, and the last click took the lowest risk, 50%."),
        (ONE_TWO_ONE, ["2,0", "0,1"], "was certainly safe, and the last click had a risk of 100%."),
        (COIN_TOSS, ["2,0", "0,1"], "Forced guesses: 1. Needless guesses: 0."),
        (ONE_TWO_ONE, ["2,0", "0,0", "0,2", "0,4"], "A win by logic alone"),
        (ONE_TWO_ONE, ["2,0"], "When the game was given up, row 1, column"),
    ],
)
def test_a_review_sums_the_game_up_in_one_sentence(guest, layout, cells, conclusion):
    game = played(guest, layout, *cells)
    guest.act(game, "give-up")
    assert conclusion in text(guest.see(game, "review/"))


def test_the_review_export_has_an_entry_for_each_open(guest):
    game = played(guest, COIN_TOSS, "2,0")
    guest.click(game, "0,1", action="flag")
    guest.click(game, "1,0")
    first, chord = guest.see(game, "review.json").json()["moves"]
    assert first.items() >= {"turn": 0, "cell": [2, 0], "verdict": "first"}.items()
    assert chord == {"turn": 2, "cell": [1, 0], "risk": 0.5, "lowest_risk": 0.5, "verdict": "forced_guess"}


def test_each_step_has_a_link_and_a_heat_map_and_the_first_mistake_a_shortcut(guest):
    game = played(guest, ONE_TWO_ONE, "2,0", "0,0", "0,1")
    page = guest.see(game, "review/?step=1").text
    assert (page.count('aria-label="hidden, 0%"'), page.count('aria-label="hidden, 100%"')) == (3, 2)
    assert all(f'href="?step={step}#replay" class="step' in page for step in range(3))
    assert 'href="?step=2#replay">First mistake' in page
    assert "The end of the game." in text(guest.see(game, "review/frame/?step=99"))


def test_past_the_budget_the_pages_say_so_and_show_no_figure(guest, monkeypatch):
    def give_up(position):
        raise OverBudget

    monkeypatch.setattr("games.mines.replay.risks", give_up)
    monkeypatch.setattr("games.mines.visible_state.hint", lambda position: None)
    game = played(guest, COIN_TOSS, "2,0")
    guest.act(game, "hint")
    assert "too hard to work out exactly" in text(guest.see(game))
    guest.click(game, "0,0")
    frame = guest.see(game, "review/frame/?step=1")
    assert "too hard to work out exactly" in text(frame)
    assert " risk " not in frame.text[frame.text.index("<table") :]
