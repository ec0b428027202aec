"""Sounds, and the controls that only a script can follow."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, centre, stop_time
from tests.browser.test_mines_touch import Finger

COUNT_NOTES = """window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };"""

# This stands in for Safari, which lets a page start its sound only while it handles a click or a key.
COUNT_STARTS_IN_A_CLICK = """window.starts = 0;
  const resume = AudioContext.prototype.resume;
  AudioContext.prototype.resume = function () { starts += window.event?.type === "click"; resume.call(this); };"""


def test_a_move_a_flag_and_a_loss_sound_until_the_switch_is_turned_off(mines):
    game = mines()
    game.page.evaluate(f"() => {{ {COUNT_NOTES} {COUNT_STARTS_IN_A_CLICK} }}")
    for act, cell, notes in [(game.open, (0, 0), 1), (game.flag, (4, 4), 3), (game.open, (0, 1), 6)]:
        act(*cell)
        game.page.wait_for_function(f"() => notes === {notes}")
        assert game.page.evaluate("starts")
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


def test_where_both_buttons_chord_a_key_does_too_and_the_left_button_alone_presses_nothing(mines):
    game = mines().set_controls(chording="both")
    game.open(0, 0)
    game.flag(0, 1)
    game.expect_turn(2)
    game.page.mouse.move(*centre(game.cell(0, 0)))
    game.page.mouse.down()
    assert game.pressed.count() == 0
    game.page.mouse.up()
    game.cell(0, 0).press("Space")
    game.expect_moves(("open", 0, 0), ("flag", 0, 1), ("open", 0, 0))


def test_a_long_press_that_will_wipe_a_question_mark_shows_no_flag_meanwhile(mines):
    game = mines(PHONE).set_controls(question_marks="on")
    stop_time(game.page)
    finger = Finger(game.page)
    for flags in (1, 0, 0):
        finger.down(game.cell(0, 0))
        game.page.clock.run_for(400)
        assert game.flags.count() == flags
        finger.up()
    game.expect_moves(("flag", 0, 0), ("flag", 0, 0))
