import pytest
from playwright.sync_api import expect

from tests.browser.pages import BullsPage, button, follow


@pytest.fixture
def finish_daily(visit, ada):
    def finish_daily(**options):
        game = BullsPage(visit("/daily/", ada, **options))
        follow(game.page.locator('[action="/daily/bulls/"] button'))
        game.type(game.stored.code.secret)
        game.expect_status("won")
        return game, game.outcome.get_by_role("textbox")

    return finish_daily


def test_a_result_is_copied_and_spoils_nothing(finish_daily):
    game, result = finish_daily(permissions=["clipboard-read", "clipboard-write"])
    button(game.page, "Copy").click()
    expect(button(game.page, "Copied")).to_be_visible()
    copied = game.page.evaluate("navigator.clipboard.readText()")
    assert copied == result.input_value()
    score = copied.partition("solved in ")[2].split("http")[0]
    assert score.startswith("1 guess")
    assert game.stored.code.secret not in score


def test_without_a_clipboard_the_result_is_selected(finish_daily):
    game, result = finish_daily()
    game.page.evaluate("delete Navigator.prototype.clipboard")  # as over plain HTTP
    button(game.page, "Copy").click()
    expect(button(game.page, "Selected: now copy it")).to_be_visible()
    assert game.page.evaluate("getSelection().toString()") == result.input_value() != ""
