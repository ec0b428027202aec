from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.pages import LAYOUT, PHONE, MinesPage, button, follow, link
from training.ghosts import services


def test_a_race_uncovers_itself_moves_both_bars_and_ends_one_tap_from_the_review(visit, ada, monkeypatch):
    monkeypatch.setattr(services, "COUNTDOWN", timedelta(seconds=1))
    original = ada.start("mines", layout=LAYOUT)
    ada.click(original, "2,8")
    page = visit(ada.win(original, seconds=1).get_absolute_url(), **PHONE)
    follow(button(page, "Race this game"))
    game = MinesPage(page)
    game.expect_cell(2, 8, "empty")
    expect(page.locator("#ghost-countdown")).to_be_hidden()
    expect(page.locator("#ghost-result")).to_be_visible()
    expect(page.locator("#ghost-progress")).to_have_js_property("value", 1)
    page.wait_for_timeout(300)  # so that some time is lost
    game.sweep(game.open)
    expect(page.locator("#own-progress")).to_have_js_property("value", 1)
    expect(button(page, "Race again")).to_be_in_viewport(ratio=0.99)
    expect(link(page, "The ghost's game")).to_be_visible()
    follow(page.locator(".ghost-gaps a").first)
    assert f"{game.stored.get_absolute_url()}review/?step=" in page.url
