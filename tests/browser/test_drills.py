import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, NO_SCRIPT, PHONE, button, follow, is_covered_at_first
from tests.training.support import answer_fields, start_drill
from training.models import Attempt


@pytest.mark.parametrize("device", [PHONE, NO_SCRIPT], ids=["phone", "no script"])
def test_a_guest_solves_a_minesweeper_drill_and_goes_on(visit, device):
    page = visit("/drills/mines/", **device)
    follow(button(page, "Start a drill"))
    expect(page.locator(".question-board")).to_be_in_viewport(ratio=0.99)
    cell = answer_fields(Attempt.objects.get(), right=True)["cell"]
    follow(page.locator(f'[name=cell][value="{cell}"]'))
    expect(page.locator("#result")).to_contain_text("Right!")
    expect(page.locator(".explanation")).to_contain_text("That cell is safe")
    follow(button(page, "Next drill"))
    assert Attempt.objects.count() == 2


@pytest.mark.parametrize("device", [DESKTOP, NO_SCRIPT], ids=["desktop", "no script"])
def test_enter_sends_the_code_and_then_starts_the_next_drill(visit, ada, device):
    attempt = start_drill(ada, "bulls")
    page = visit(attempt.get_absolute_url(), ada, **device)
    page.get_by_label("7", exact=True).check()
    page.locator("#guess").fill(attempt.solution["secret"])
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_contain_text("Right!")
    expect(button(page, "Next drill")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#guess")).to_be_empty()


def test_a_phone_types_a_guess_on_the_keypad_which_shows_the_notes(visit, ada):
    attempt = start_drill(ada, "bulls")
    page = visit(attempt.get_absolute_url(), ada, **PHONE)
    expect(page.locator("#guess")).to_have_attribute("inputmode", "none")
    page.get_by_label("7", exact=True).check()
    expect(button(page, "7")).to_have_attribute("data-mark", "x")
    for key in ("7", "Delete a digit", *attempt.solution["secret"]):
        button(page, key).tap()
    follow(button(page, "Guess"))
    expect(page.locator("#result")).to_contain_text("Right!")


def test_without_scripts_a_phone_brings_up_its_own_keys(visit, ada):
    page = visit(start_drill(ada, "bulls").get_absolute_url(), ada, **NO_SCRIPT)
    expect(page.locator("#guess")).to_have_attribute("inputmode", "numeric")
    expect(page.locator(".keypad")).to_be_hidden()


def test_the_second_half_of_a_double_click_answers_no_drill(visit, ada):
    page = visit(start_drill(ada, "mines").get_absolute_url(), ada, **PHONE)
    assert is_covered_at_first(page.locator("[name=cell]").first)
