import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, LAYOUT, NO_SCRIPT, PHONE, button, follow, link


@pytest.mark.parametrize("device", [PHONE, NO_SCRIPT], ids=["phone", "no-script"])
def test_a_newcomer_takes_the_first_lesson_and_learns_from_a_wrong_try(visit, device):
    page = visit("/learn/mines/rules/", **device)
    follow(button(page, "row 1, column 3: hidden"))
    expect(page.locator("#result")).to_contain_text("Not this time")
    expect(page.locator("#result")).to_be_in_viewport()
    expect(page.locator("#try .explanation")).to_contain_text("This 1 touches only one closed cell")
    follow(link(page, "Try once more"))
    for cell in ("row 2, column 3", "row 3, column 2"):
        follow(button(page, f"{cell}: hidden"))
        follow(link(page, "Next position"))
    follow(button(page, "row 2, column 4: hidden"))
    follow(button(page, "Next: Your first win"))
    expect(page.locator("#board")).to_be_visible()


def test_the_arrow_keys_move_between_the_cells_that_can_be_chosen(visit):
    page = visit("/learn/mines/all-safe/", **DESKTOP)
    button(page, "row 1, column 3: hidden").focus()
    for key, cell in [("ArrowDown", "2, column 2"), ("ArrowDown", "3, column 2"), ("ArrowLeft", "3, column 1")]:
        page.keyboard.press(key)
        expect(button(page, f"row {cell}: hidden")).to_be_focused()


def test_a_code_is_typed_and_sent_with_enter(visit):
    page = visit("/learn/bulls/places/", **PHONE)
    page.get_by_label("Your guess").fill("312")
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("Right!")


@pytest.mark.parametrize("device", [DESKTOP, NO_SCRIPT], ids=["script", "no-script"])
def test_a_game_is_tried_again_from_the_step_that_the_review_shows(visit, ada, device):
    game = ada.start("mines", layout=LAYOUT)
    for cell in ("1,1", "0,0", "8,0", "8,5"):
        ada.click(game, cell)
    page = visit(f"{game.get_absolute_url()}review/", ada, **device)
    link(page, "Back").click()
    expect(page.locator("#caption")).to_contain_text("3 / 4")
    follow(button(page, "Try again from here"))
    expect(button(page, "row 9, column 1: hidden")).to_be_visible()
    expect(button(page, "row 1, column 1: hidden")).to_have_count(0)
