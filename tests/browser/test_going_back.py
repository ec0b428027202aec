"""Back, and a second click that arrives after the next page has."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, follow, is_covered_at_first, link

# As a page loads, notes what a click in the middle of the element would meet.
PROBE = """addEventListener("DOMContentLoaded", () => {
  const target = document.querySelector(%r);
  if (!target) return;
  const { x, y, width, height } = target.getBoundingClientRect();
  window.reached = target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def test_back_leaves_a_hint_in_one_step_however_far_it_was_unfolded(mines):
    game = mines()
    game.open(2, 8)
    game.take_hint()
    entries = game.page.evaluate("history.length")
    for name in ("Next step", "Back", "Show the cell"):
        follow(link(game.page, name))
    expect(game.hint).to_contain_text("is safe")
    assert game.page.evaluate("history.length") == entries


@pytest.mark.parametrize("action", ["hint", "resume"])
def test_a_second_click_does_not_fall_on_the_board(mines, action):
    game = mines()
    game.open(2, 8)
    game.page.add_init_script(PROBE % '[value="4,4"]')
    if action == "hint":
        game.take_hint()
    else:
        follow(game.ask("Pause"))
        follow(button(game.page, "Resume"))
    assert game.page.evaluate("reached") is False
    game.flag(4, 4)
    game.expect_moves(("open", 2, 8), ("flag", 4, 4))


def test_a_second_click_does_not_answer_the_sites_next_guess(visit):
    page = visit("/bulls/reverse/")
    follow(page.locator(".answers a").first)
    assert is_covered_at_first(page.locator(".answers a").first)
