import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, centre, stop_time

LONG_MS = 500


class Finger:
    """Real touches, which the browser itself turns into pointer events, scrolling and clicks."""

    def __init__(self, page):
        self.devtools = page.context.new_cdp_session(page)

    def _send(self, kind, *points):
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def down(self, target):
        self.x, self.y = centre(target)
        self._send("touchStart", {"x": self.x, "y": self.y})

    def slide(self, across, down=0):
        for step in range(1, 6):
            self._send("touchMove", {"x": self.x + across * step / 5, "y": self.y + down * step / 5})

    def brush(self, target):
        """With another finger, while this one stays down."""
        x, y = centre(target)
        self._send("touchStart", {"x": self.x, "y": self.y, "id": 0}, {"x": x, "y": y, "id": 1})
        self._send("touchEnd", {"x": x, "y": y, "id": 1})

    def up(self):
        self._send("touchEnd")

    def tap(self, target):
        self.down(target)
        self.up()


@pytest.fixture
def touch(mines):
    def touch(**settings):
        game = mines(PHONE, **settings)
        stop_time(game.page)
        return game, Finger(game.page)

    return touch


def test_a_game_is_won_by_touch(touch):
    game, finger = touch()
    game.sweep(lambda row, col: finger.tap(game.cell(row, col)))


def test_the_switch_makes_a_tap_flag_and_a_number_still_chords(touch):
    game, finger = touch()
    finger.tap(game.cell(0, 0))
    game.expect_turn(1)
    game.mode("Flag").tap()
    expect(game.mode("Flag")).to_be_checked()
    finger.tap(game.cell(0, 1))
    finger.tap(game.cell(0, 0))
    game.expect_moves(("open", 0, 0), ("flag", 0, 1), ("open", 0, 0))


@pytest.mark.parametrize("gesture", ["wait lift", "menu wait lift", "wait menu lift", "wait lift menu", "menu lift"])
def test_a_long_press_toggles_a_flag_once_whenever_the_browser_fires_contextmenu(touch, gesture):
    game, finger = touch()
    cell = game.cell(0, 1)
    steps = {
        "wait": lambda: game.page.clock.run_for(LONG_MS),
        "menu": lambda: cell.dispatch_event("contextmenu"),
        "lift": finger.up,
    }
    for flags in (1, 0):
        finger.down(cell)
        for step in gesture.split():
            steps[step]()
        expect(game.flags).to_have_count(flags)
    finger.tap(game.cell(0, 0))
    game.expect_moves(("flag", 0, 1), ("flag", 0, 1), ("open", 0, 0))


def test_a_cell_looks_pressed_under_a_finger_that_may_tremble(touch):
    game, finger = touch()
    finger.down(game.cell(0, 0))
    expect(game.pressed).to_have_count(1)
    finger.slide(4, 4)
    finger.up()
    game.expect_moves(("open", 0, 0))


def test_scrolling_an_expert_board_opens_and_flags_nothing(touch):
    game, finger = touch(level="expert")
    finger.down(game.cell(5, 10))
    finger.slide(-200)
    expect(game.cell(5, 0)).not_to_be_in_viewport()
    game.page.clock.run_for(LONG_MS)
    finger.up()
    expect(game.pressed).to_have_count(0)
    game.cell(0, 0).press("f")
    game.expect_moves(("flag", 0, 0))


def test_a_touch_that_stops_a_scroll_is_not_a_tap(touch):
    game, finger = touch(level="expert")
    game.page.locator(".board-scroll").evaluate(
        "box => new Promise(done => { box.onscroll = done; box.scrollBy(9, 0) })"
    )
    finger.tap(game.cell(5, 5))
    game.page.clock.run_for(LONG_MS)
    finger.tap(game.cell(2, 2))
    game.expect_moves(("open", 2, 2))


def test_a_finger_that_rests_and_then_scrolls_leaves_no_flag(touch):
    game, finger = touch(level="expert")
    finger.down(game.cell(5, 10))
    game.page.clock.run_for(LONG_MS)
    expect(game.flags).to_have_count(1)
    finger.slide(-200)
    finger.up()
    expect(game.flags).to_have_count(0)
    game.cell(0, 0).press("f")
    game.expect_moves(("flag", 0, 0))


@pytest.mark.parametrize("first", ['[value="0,0"]', "h1"])
def test_a_second_finger_opens_nothing(touch, first):
    game, finger = touch()
    finger.down(game.page.locator(first))
    finger.brush(game.cell(0, 1))
    finger.up()
    game.cell(4, 4).press("f")
    game.expect_moves(("flag", 4, 4))


def test_mouse_events_that_follow_a_tap_do_not_count_it_again(touch):
    game, finger = touch()
    game.mode("Flag").tap()
    game.cell(0, 1).evaluate("""cell => addEventListener("touchend", () => {
      for (const type of ["mousedown", "mouseup", "click"]) cell.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    })""")
    finger.tap(game.cell(0, 1))
    game.cell(4, 4).press("Enter")
    game.expect_moves(("flag", 0, 1), ("flag", 4, 4))


def test_a_swipe_from_the_edge_of_a_wide_board_is_kept_from_the_browser(touch):
    game, finger = touch(level="expert")
    game.page.evaluate("addEventListener('touchstart', event => (window.kept ??= []).push(event.defaultPrevented))")
    for col in (0, 5):
        finger.down(game.cell(5, col))
        finger.slide(100)
        finger.up()
    assert game.page.evaluate("kept") == [True, False]
    expect(game.page.locator(".board-scroll")).to_have_css("overscroll-behavior-x", "contain")
