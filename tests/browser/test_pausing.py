import pytest
from playwright.sync_api import expect

from tests.browser.audit import problems
from tests.browser.pages import DESKTOP, NO_SCRIPT, button, follow


def pause(game):
    game.page.locator("summary", has_text="Pause").click()
    expect(game.page.get_by_text("its time does not count")).to_be_visible()
    follow(button(game.page, "Yes, pause"))


@pytest.mark.parametrize("device", [DESKTOP, NO_SCRIPT], ids=["script", "no-script"])
def test_pause_says_its_cost_first_and_hides_the_board_until_resumed(mines, device):
    game = mines(device)
    game.open(1, 1)
    game.expect_turn(1)
    pause(game)
    expect(game.board).to_have_count(0)
    follow(button(game.page, "Resume"))
    game.open(0, 0)
    game.expect_moves(("open", 1, 1), ("open", 0, 0))


def test_another_tab_hides_its_board_at_its_next_click(mines):
    game = mines()
    game.open(1, 1)
    game.expect_turn(1)
    pause(game.in_another_tab())
    game.open(0, 0)
    expect(button(game.page, "Resume")).to_be_focused()
    assert not problems(game.page)
    follow(button(game.page, "Resume"))
    game.expect_cell(0, 0, "hidden")
    game.expect_moves(("open", 1, 1))
