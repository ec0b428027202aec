"""A guest at the daily and at a challenge, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE, BullsPage, MinesPage, button, follow, link, stop_time
from tests.support import wrong_guesses


def scroll_and_tap(cell):
    """The board is wider than the phone, and a touch that comes while it scrolls only stops it."""
    cell.evaluate(
        """async (cell) => {
            const before = JSON.stringify(cell.getBoundingClientRect());
            cell.scrollIntoView({ block: "nearest", inline: "nearest" });
            if (JSON.stringify(cell.getBoundingClientRect()) === before) return;
            await new Promise((resolve) => addEventListener("scroll", resolve, { capture: true, once: true }));
        }"""
    )
    cell.page.clock.run_for(200)
    cell.tap()


def test_a_guest_on_a_phone_wins_todays_puzzle_in_both_games(visit, db):
    page = visit("/", **PHONE)
    follow(page.locator('[action="/daily/bulls/"] button'))
    bulls = BullsPage(page)
    for turn, guess in enumerate([*wrong_guesses(bulls.stored, 1), bulls.stored.code.secret], 1):
        for digit in guess:
            bulls.key(digit).tap()
        bulls.submit.tap()
        bulls.expect_turn(turn)
    bulls.expect_status("won")

    page.goto("/")
    follow(page.locator('[action="/daily/mines/"] button'))
    stop_time(page)  # On a busy machine a tap could last as long as a long press.
    mines = MinesPage(page)
    mines.sweep(lambda row, col: scroll_and_tap(mines.cell(row, col)))

    page.goto("/daily/")
    expect(page.get_by_text(re.compile(r"A guest's attempt in this browser:\s+Won"))).to_have_count(2)


def test_back_does_not_show_the_next_pupil_an_answer_that_was_set(visit, ada):
    challenge = ada.challenge("bulls", length=4, max_guesses=6, secret="9753", allow_guests="on")
    page = visit(challenge.get_absolute_url(), **PHONE)
    follow(button(page, "Start my attempt"))
    game = BullsPage(page)
    game.field.fill("9753")
    game.submit.tap()
    expect(game.outcome.locator(".digits")).to_have_text("9753")
    follow(link(page, "Home"))
    page.go_back()
    expect(game.outcome).to_contain_text("Congratulations")
    expect(page.locator("#outcome .digits, #clues .digits")).to_have_count(0)
    assert "9753" not in page.evaluate("JSON.stringify([sessionStorage, localStorage, guess.value])")
