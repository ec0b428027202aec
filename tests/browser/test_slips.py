"""No single slip loses a game, or what was typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, NO_SCRIPT, PHONE, SECRET, BullsPage, button, centre, follow, stop_time

EITHER = pytest.mark.parametrize("device", [PHONE, PHONE | NO_SCRIPT], ids=["script", "no-script"])


@EITHER
@pytest.mark.parametrize("name", ["Hint", "Give up", "Restart"])
def test_two_taps_on_a_costly_button_cost_nothing(bulls, device, name):
    game = bulls(device)
    game.field.fill("1234")
    game.field.press("Enter")
    game.expect_turn(1)
    game.page.wait_for_load_state()  # Without scripts this is a new page, whose styles may still be on their way.
    asks = game.page.locator(".ask > summary", has_text=name)
    point = centre(asks)
    game.page.touchscreen.tap(*point)
    expect(game.page.locator(".ask[open] [type=submit]")).to_be_in_viewport(ratio=0.99)
    game.page.touchscreen.tap(*point)
    expect(game.page.locator(".ask[open]")).to_have_count(0)
    assert (game.stored.status, game.stored.hinted) == ("playing", False)


def test_a_question_is_closed_by_its_button_by_escape_and_by_a_click_elsewhere(mines):
    game = mines()
    page = game.page
    for close in (
        button(page, "Keep playing").click,
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(*centre(page.locator("h1"))),
    ):
        yes = game.ask("Give up")
        expect(yes).to_be_visible()
        close()
        expect(yes).to_have_count(0)


@pytest.mark.parametrize("device", [DESKTOP, PHONE, PHONE | NO_SCRIPT], ids=["mouse", "touch", "no-script"])
def test_the_tap_that_closes_a_question_opens_no_cell(mines, device):
    game = mines(device)
    yes = game.ask("Give up")
    (game.page.mouse.click if device is DESKTOP else game.page.touchscreen.tap)(*centre(game.cell(0, 1)))
    expect(yes).to_have_count(0)
    game.cell(1, 1).press("Enter")
    game.expect_moves(("open", 1, 1))


def test_a_result_that_appears_under_a_finger_ignores_it_for_a_moment(visit, guest):
    stored = guest.start("bulls", secret=SECRET, length=4, max_guesses=10)
    game = BullsPage(visit(stored.get_absolute_url(), guest, **PHONE, reduced_motion="reduce"))
    game.type(SECRET)
    game.expect_status("won")
    reachable = """(card, ms) => {
      card.parentElement.append(card); // it appears anew
      const [cover] = card.getAnimations({ subtree: true });
      cover.currentTime = ms;
      return Array.from(card.querySelectorAll(".button.primary"), (button) => {
        const { x, y } = button.getBoundingClientRect();
        return document.elementFromPoint(x + 9, y + 9) === button;
      });
    }"""
    card = game.outcome.locator(".outcome")
    assert [set(card.evaluate(reachable, ms)) for ms in (400, 700)] == [{False}, {True}]


def test_guess_pressed_twice_complains_of_nothing(bulls):
    game = bulls()
    listen = "it => new MutationObserver(() => (window.told ||= it.textContent)).observe(it, { childList: true })"
    game.refusal.evaluate(listen)
    game.field.fill("1234")
    game.submit.dblclick()
    game.type("5678")
    game.expect_guesses("1234", "5678")
    assert not game.page.evaluate("window.told")


@EITHER
def test_a_half_typed_guess_outlives_a_hint_and_a_change_of_language(bulls, device):
    game = bulls(device)
    game.field.fill("12")
    game.take_hint()
    expect(game.field).to_have_value("12")
    game.key(3).tap()
    expect(game.field).to_have_value("123")
    follow(button(game.page, "中文"))
    expect(game.field).to_have_value("123")


@EITHER
def test_the_switch_stays_on_flag_through_a_hint_and_a_change_of_language(mines, device):
    game = mines(device)
    game.mode("Flag").tap()
    game.take_hint()
    expect(game.mode("Flag")).to_be_checked()
    follow(button(game.page, "中文"))
    expect(game.page.locator("[value=flag]")).to_be_checked()


def test_the_switch_stays_on_flag_through_a_reload(mines):
    game = mines(PHONE)
    game.mode("Flag").tap()
    stop_time(game.page)  # This reloads the page, and keeps a slow tap from becoming a long press.
    game.cell(0, 1).tap()
    game.expect_moves(("flag", 0, 1))


@pytest.mark.parametrize("device", [DESKTOP, NO_SCRIPT], ids=["script", "no-script"])
def test_enter_on_the_switch_opens_nothing(mines, device):
    game = mines(device)
    game.mode("Open").press("Enter")
    game.open(1, 1)
    game.expect_moves(("open", 1, 1))


def test_a_home_page_from_before_a_game_began_asks_before_it_gives_that_game_up(visit, ada):
    page = visit("/", ada)
    stored = ada.start("mines", "beginner")
    ada.click(stored, "0,0", action="flag")
    follow(button(page, "Play Beginner"))
    expect(page.get_by_role("alert")).to_contain_text("You have a game open at this level")
    assert ada.export(stored)["status"] == "playing"
    follow(button(page, "Give it up"))
    expect(page.locator("#board")).to_be_visible()
    assert ada.export(stored)["status"] == "gave_up"
