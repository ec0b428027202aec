"""From a first visit to a win over the easy rival, by the main button of each page."""

from datetime import timedelta
from itertools import islice, permutations

import pytest
from playwright.sync_api import expect

from games.bulls.rules import DIGITS
from tests.browser.pages import PHONE, BullsPage, follow
from tests.rooms.rivals.conftest import scripted  # noqa: F401
from tests.training.lessons.answers import an_answer
from training.registry import LESSONS


def press_main(page):
    """The locator is strict, so a page with two main buttons fails. So does one that must be scrolled."""
    main = page.locator(".button.primary:visible")
    expect(main).to_be_in_viewport(ratio=1)
    follow(main)


def wasted_guesses(game, count):
    """They have no digit of the secret, so whatever it is, no win is flawless and does a later step of the path."""
    absent = [digit for digit in DIGITS if digit not in game.code.secret][:4]
    return ["".join(digits) for digits in islice(permutations(absent, game.code.length), count)]


def play(page, *, win):
    sheet = BullsPage(page)
    game = sheet.stored
    for guess in [*wasted_guesses(game, 4), game.code.secret] if win else wasted_guesses(game, 10):
        made = sheet.clues.count()
        for digit in guess:
            sheet.key(digit).tap()
        sheet.submit.tap()
        sheet.expect_turn(made + 1)
    sheet.expect_status("won" if win else "lost")
    expect(sheet.outcome.locator("[data-awaited]")).to_have_count(0)


@pytest.mark.usefixtures("scripted")
@pytest.mark.parametrize(("locale", "wins_the_daily"), [("en-GB", True), ("zh-CN", False)])
def test_the_main_button_leads_through_the_daily_a_lesson_and_the_easy_rival(
    visit, monkeypatch, locale, wins_the_daily
):
    monkeypatch.setattr("rooms.formats.base.Format.countdown", timedelta(seconds=1))
    page = visit("/", locale=locale, **PHONE)

    press_main(page)
    assert BullsPage(page).stored.entry.challenge.day
    play(page, win=wins_the_daily)
    if not wins_the_daily:
        press_main(page)
        assert page.url.endswith("/review/")

    for exercise in LESSONS["bulls"][0].exercises:
        press_main(page)
        follow(page.locator(f'#try button[value="{an_answer(exercise)}"]'))
    if not wins_the_daily:
        press_main(page)
        play(page, win=True)

    press_main(page)
    expect(page.locator("#room[data-game]")).to_have_attribute("data-status", "playing")
    play(page, win=True)
    press_main(page)
    assert page.url.endswith(LESSONS["bulls"][1].get_absolute_url())
    steps = page.request.get("/learn/path.json").json()["bulls"]
    assert [step["key"] for step in steps if step["done"]] == ["lesson-answers", "first-win", "rival-easy"]
