from playwright.sync_api import expect

from games.bulls.solver.hint import hint
from tests.browser.pages import PHONE, SECRET, BullsPage
from tests.support import age


def test_a_medal_that_needs_the_solver_joins_the_ending_without_a_page_load(visit, ada):
    game = ada.start("bulls", "classic")
    game.code.secret = SECRET
    game.code.save()
    age(game, 90)
    while (guess := hint(game.code.setup, game.code.clues()).guess) != SECRET:
        ada.move(game, guess=guess)
    sheet = BullsPage(visit(game.get_absolute_url(), ada, **PHONE))
    sheet.page.keyboard.type(f"{SECRET}\n")
    expect(sheet.outcome).to_contain_text("New medal: Best guesses")
    expect(sheet.outcome).to_contain_text("Step done: A win with no mistake")
    expect(sheet.announcer).to_contain_text("New medal")
    expect(sheet.page.locator("#outcome-title")).to_be_focused()
