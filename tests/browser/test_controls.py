"""Sounds, and the controls that only a script can follow."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, stop_time
from tests.browser.test_mines_touch import Finger

COUNT_NOTES = """window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };"""


def test_a_move_a_flag_and_a_loss_sound_until_the_switch_is_turned_off(mines):
    game = mines()
    game.page.evaluate(f"() => {{ {COUNT_NOTES} }}")
    for act, cell, notes in [(game.open, (0, 0), 1), (game.flag, (4, 4), 3), (game.open, (0, 1), 6)]:
        act(*cell)
        game.page.wait_for_function(f"() => notes === {notes}")
    with game.page.expect_response("**/controls/"):
        button(game.page, "Sounds").click()
    game.restart(lambda: game.page.keyboard.press("F2"))
    game.open(0, 0)
    game.expect_turn(1)
    assert game.page.evaluate("notes") == 6
    game.page.reload()
    expect(button(game.page, "Sounds")).to_have_attribute("aria-pressed", "false")


def test_taps_flag_after_the_first_and_a_slow_long_press_opens_and_chords(mines):
    game = mines(PHONE).set_controls(tap="flag", long_press=600, chording="both")
    stop_time(game.page)
    finger = Finger(game.page)

    def hold(row, col, ms):
        finger.down(game.cell(row, col))
        game.page.clock.run_for(ms)
        finger.up()

    hold(0, 0, 0)
    game.expect_turn(1)
    hold(0, 1, 500)
    hold(0, 0, 0)
    hold(1, 0, 700)
    game.expect_moves(("open", 0, 0), ("flag", 0, 1), ("open", 1, 0))
    hold(0, 0, 700)
    game.expect_cell(1, 1, "1")
