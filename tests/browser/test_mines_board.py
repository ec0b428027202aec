"""The board's size, and its hints."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, follow, link


def test_beginner_fills_the_width_of_a_phone(mines):
    box = mines(PHONE, level="beginner").board.bounding_box()
    assert 0 <= box["x"] <= 12
    assert 348 <= box["x"] + box["width"] <= 360


@pytest.mark.parametrize("settings", [{"level": "expert"}, {"rows": 50, "cols": 50, "mines": 400}])
def test_cells_stay_big_enough_to_tap_on_a_phone(mines, settings):
    game = mines(PHONE, **settings)
    box = game.cell(0, 0).bounding_box()
    assert min(box["width"], box["height"]) >= 24
    assert game.page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_cell_size_is_adjustable_and_remembered(mines):
    game = mines()
    for size in (24, 64):
        game.set_controls(cell_size=size)
        expect(game.cell(0, 0)).to_have_css("width", f"{size}px")
        expect(game.cell(0, 0)).to_have_css("height", f"{size}px")
    game.restart(button(game.page, "Restart").click)
    game.set_controls()
    expect(game.cell(0, 0)).to_have_css("width", "64px")


def test_a_hint_unfolds_to_a_safe_cell_and_stays_until_the_next_move(mines):
    game = mines()
    game.open(2, 8)
    expect(game.page.locator(".ask > summary", has_text="Hint")).to_contain_text("a win won't count")
    game.take_hint()
    expect(game.board.locator(".clue:focus")).to_be_visible()
    follow(link(game.page, "Next step"))
    expect(game.board.locator(".shut.proof").first).to_be_visible()
    follow(link(game.page, "Show the cell"))
    expect(game.hint).to_contain_text("is safe")
    expect(game.board.locator(".hinted")).to_be_focused()
    game.page.keyboard.press("Enter")
    game.expect_turn(2)
    game.expect_status("playing")
    expect(game.hint).to_have_count(0)
    expect(game.board.locator(".hinted, .proof")).to_have_count(0)
