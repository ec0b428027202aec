"""What matters in a game is on the screen, on small phones and school laptops."""

import pytest
from playwright.sync_api import expect

from games.models import GameSession
from tests.browser.pages import PHONE, centre
from tests.support import wrong_guesses

LAPTOP = {"viewport": {"width": 1366, "height": 650}}  # 768, less the browser's own bars


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


def overlap(one, other):
    one, other = one.bounding_box(), other.bounding_box()
    sides = [("x", "width"), ("y", "height")]
    return all(one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides)


@pytest.mark.parametrize("device", [phone(360, 560), phone(667, 320)], ids=["short", "sideways"])
def test_two_guesses_and_the_keys_stay_in_view_beside_a_hint_and_a_refusal(bulls, device):
    game = bulls(device)
    for guess in wrong_guesses(game.stored, 4):
        game.type(guess)
    game.expect_turn(4)
    game.take_hint()
    game.type("1111")
    for part in (game.refusal, game.hint, game.clues.nth(2), game.clues.last, game.field, game.keypad, game.note(9)):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_the_title_is_not_cut_and_no_word_of_the_gauge_is_broken(visit, ada):
    retry = f"{ada.lose(ada.start('bulls', 'classic')).get_absolute_url()}retry/"
    page = visit(ada.reach(GameSession, retry, {"turn": 1}).get_absolute_url(), ada, **phone(320, 560))
    cut = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 2).length"
    assert page.locator("#game-name, h1").evaluate_all(cut) == 0
    caption = page.locator(".caption")
    lines = """caption => {
      const word = new Range();
      word.setStart(caption.firstChild, 0);
      word.setEnd(caption.firstChild, "Guesses".length);
      return word.getClientRects().length;
    }"""
    assert caption.evaluate(lines) == 1


def test_a_held_expert_win_shows_its_time_and_the_notice_beside_the_board(mines, ada):
    game = mines(LAPTOP, level="expert")
    before, stored = game.board.bounding_box(), game.stored
    ada.win(stored, seconds=1)
    game.flag(0, 0)
    game.expect_status("won")
    for part in (game.outcome.locator(".figures").first, game.outcome.get_by_text("held off the leaderboards")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert game.board.bounding_box() == before
    assert not overlap(game.outcome.locator(".confetti"), game.board)


def test_intermediate_fits_a_390_px_phone_with_cells_of_24_px(mines):
    game = mines(phone(390, 660), level="intermediate")
    for corner in (game.cell(0, 0), game.cell(15, 15)):
        expect(corner).to_be_in_viewport(ratio=0.99)
        assert corner.bounding_box()["width"] >= 24
    assert game.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_connection_notice_shows_over_the_toolbar(mines):
    game = mines(phone(360, 400), level="expert")
    game.cell(15, 0).scroll_into_view_if_needed()
    game.connection.evaluate("notice => { notice.textContent = 'No connection'; notice.style.pointerEvents = 'auto' }")
    assert overlap(game.connection, game.page.locator(".toolbar"))
    assert game.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", centre(game.connection)) == "connection"


@pytest.mark.parametrize("device", [phone(320, 480), phone(390, 664)], ids=["small", "tall"])
def test_the_keys_cover_no_part_of_a_hint(bulls, device):
    game = bulls(device)
    for guess in ("1234", "5678", "9012"):
        game.type(guess)
    game.expect_turn(3)
    game.take_hint()
    keys = game.page.locator(".keys-side")
    assert not overlap(game.hint, keys)
    game.page.get_by_text("Why?").tap()
    expect(game.hint.locator(".reasons").first).to_be_visible()
    assert not overlap(game.hint, keys)
