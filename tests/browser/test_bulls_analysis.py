import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, NO_SCRIPT, PHONE


@pytest.mark.parametrize("device", [DESKTOP, PHONE | NO_SCRIPT], ids=["desktop", "phone-no-script"])
def test_a_game_is_typed_with_the_keyboard_alone_and_the_best_guess_stays_in_view(visit, device):
    page = visit("/bulls/analysis/?length=3&leading_zero=on#guess", **device)
    for turn, (guess, answer) in enumerate([("267", "0A1B"), ("473", "1A0B"), ("429", "1A0B"), ("079", "2A0B")], 1):
        expect(page.get_by_label("Next guess")).to_be_focused()
        page.keyboard.type(guess)
        page.keyboard.press("Tab")
        page.keyboard.type(answer)
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator(".judgements > li")).to_have_count(turn)
    expect(page.get_by_role("img", name="1 7 9")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("link", name="Take back").press("Enter")
    expect(page.locator(".judgements > li")).to_have_count(3)
