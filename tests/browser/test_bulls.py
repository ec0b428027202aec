import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, SECRET, wait_until
from tests.support import wrong_guesses


@pytest.mark.parametrize(("device", "press"), [(DESKTOP, "click"), (PHONE, "tap")], ids=["mouse", "touch"])
def test_a_game_is_won_on_the_keypad(bulls, device, press):
    game = bulls(device)
    for turn, guess in enumerate(["1234", SECRET], 1):
        for target in [*map(game.key, guess), game.submit]:
            getattr(target, press)()
        game.expect_turn(turn)
    game.expect_status("won")
    expect(game.outcome).to_contain_text("Congratulations, you got it!")


def test_a_game_is_won_by_keyboard_and_each_answer_is_announced(bulls):
    game = bulls()
    game.type("5830")
    expect(game.announcer).to_have_text("5 8 3 0: 1 in the right place 3 in the wrong place")
    game.type(SECRET)
    game.expect_status("won")
    expect(game.announcer).to_contain_text("Congratulations, you got it!")
    expect(game.outcome.get_by_role("heading")).to_be_focused()


def test_running_out_of_guesses_shows_and_announces_the_secret(bulls):
    game = bulls()
    for guess in wrong_guesses(game.stored, 10):
        game.type(guess)
    game.expect_status("lost")
    expect(game.outcome.locator(".digits")).to_have_text(SECRET)
    expect(game.announcer).to_contain_text("The secret 5 0 8 3")
    expect(game.keypad).to_be_hidden()


def test_keypad_and_keyboard_work_together_without_a_reload(bulls):
    game = bulls()
    loads = []
    game.page.on("framenavigated", lambda frame: loads.append(frame.url))
    game.key(1).click()
    game.page.keyboard.type("29")
    game.key("back").click()
    game.key(4).click()
    game.page.keyboard.press("ArrowLeft")
    game.key(3).click()
    game.page.keyboard.press("Enter")
    game.expect_guesses("1234")
    expect(game.field).to_be_empty()
    expect(game.page.locator("#guesses-left")).to_have_text("9")
    assert not loads


def test_keys_reach_the_guess_after_a_click_elsewhere(bulls):
    game = bulls()
    for keys in ["12", "34", "\n"]:
        game.page.get_by_role("heading", level=1).click()
        game.page.keyboard.type(keys)
    game.expect_guesses("1234")


def test_a_refused_guess_says_why_and_comes_back_to_be_mended(bulls):
    game = bulls()
    game.type("1233")
    expect(game.refusal).to_contain_text("3")
    expect(game.field).to_have_value("1233")
    game.page.keyboard.press("Backspace")
    game.type("4")
    game.expect_guesses("1234")
    expect(game.refusal).to_be_hidden()


def test_enter_that_ends_an_ime_composition_does_not_guess(bulls):
    game = bulls()
    devtools = game.page.context.new_cdp_session(game.page)
    devtools.send("Input.imeSetComposition", {"text": "１２３４", "selectionStart": 4, "selectionEnd": 4})
    game.page.keyboard.press("Enter")
    expect(game.field).to_have_value("１２３４")
    devtools.send("Input.insertText", {"text": "５６７８"})
    # Safari's way: the composition has ended, and only the key code tells.
    devtools.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    )
    expect(game.field).to_have_value("５６７８")
    game.page.keyboard.press("Enter")
    game.expect_guesses("5678")
    expect(game.field).to_be_empty()


def test_notes_mark_the_keypad_and_survive_a_reload(bulls):
    game, saved = bulls(), []
    game.page.on("response", lambda response: response.url.endswith("/keypad/") and saved.append(response))
    for digit in "122333":
        game.note(digit).click()
    game.type("1234")
    game.expect_turn(1)
    wait_until(game.page, lambda: len(saved) == 6)  # Notes are saved one at a time, and a guess can overtake them.
    for _ in ("before", "after"):
        for digit, name, mark in [(1, "ruled out", "x"), (2, "certain", "o"), (3, "unmarked", "-")]:
            expect(game.note(digit)).to_have_accessible_name(f"{digit} {name}")
            expect(game.key(digit)).to_have_attribute("data-mark", mark)
        game.page.reload()


def test_a_hint_gives_a_guess_and_a_count_until_the_next_move(bulls):
    game = bulls()
    game.type("5123")
    game.take_hint()
    expect(game.hint).to_contain_text("180 numbers still fit")
    guess = game.hint.locator("strong").inner_text()
    game.type(guess)
    game.expect_guesses("5123", guess)
    expect(game.hint).to_have_count(0)
