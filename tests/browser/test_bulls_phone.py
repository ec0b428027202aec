import pytest
from playwright.sync_api import expect

from tests.browser.pages import NO_SCRIPT, PHONE, SECRET
from tests.support import wrong_guesses


def expect_in_view(game):
    for part in (game.keypad, game.field, game.submit, game.clues.last):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("secret", [SECRET, "9081726354"])
@pytest.mark.parametrize("device", [PHONE, PHONE | NO_SCRIPT], ids=["script", "no-script"])
def test_the_keypad_and_the_latest_answer_stay_in_view_through_a_whole_game(bulls, device, secret):
    game = bulls(device, secret)

    def guess(digits):
        game.field.fill(digits)
        game.submit.tap()

    expect(game.field).to_have_attribute("inputmode", "none")  # which keeps the system keyboard shut
    for turn, digits in enumerate(wrong_guesses(game.stored, 9), 1):
        guess(digits)
        game.expect_turn(turn)
        expect_in_view(game)

    game.take_hint()
    expect(game.hint).to_be_in_viewport(ratio=0.99)
    expect_in_view(game)

    guess("1" * len(secret))
    expect(game.refusal).to_be_in_viewport(ratio=0.99)
    expect_in_view(game)

    guess(secret)
    game.expect_status("won")
    expect(game.outcome.get_by_role("heading")).to_be_in_viewport(ratio=0.99)


def test_a_new_answer_comes_into_view_after_looking_back(bulls):
    game = bulls(PHONE)
    *earlier, last = wrong_guesses(game.stored, 9)
    for guess in earlier:
        game.type(guess)
    game.expect_turn(8)
    game.clues.first.scroll_into_view_if_needed()
    expect(game.clues.last).not_to_be_in_viewport(ratio=0.99)
    game.type(last)
    game.expect_turn(9)
    expect_in_view(game)
