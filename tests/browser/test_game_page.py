"""What the pages of both games share: the clock, Back, and motion."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SECRET, follow, link, stop_time
from tests.support import age


def seconds(game):
    minutes, seconds = game.clock.inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_the_clock_ticks_from_the_first_click_to_the_last(mines):
    game = mines()
    stop_time(game.page)
    game.page.clock.run_for(5000)
    assert seconds(game) == 0
    game.open(0, 0)
    game.expect_turn(1)
    started = seconds(game)
    game.page.clock.run_for(65_000)
    assert seconds(game) == started + 65
    game.open(0, 1)
    game.expect_status("lost")
    game.page.clock.run_for(5000)
    assert seconds(game) == game.stored.elapsed_ms // 1000


def test_the_clock_goes_on_from_the_servers_time_after_a_reload(bulls):
    game = bulls()
    age(game.stored, 600)
    stop_time(game.page)
    loaded = seconds(game)
    game.page.clock.run_for(3000)
    assert seconds(game) == loaded + 3 >= 603


def test_back_and_reload_show_the_board_as_it_stands(mines):
    game = mines()
    game.flag(0, 1)
    game.expect_turn(1)
    follow(game.page.get_by_role("link", name="Leaderboards"))
    game.page.go_back()
    game.expect_cell(0, 1, "flagged")
    game.open(0, 0)
    game.expect_turn(2)
    game.page.reload()
    game.expect_cell(0, 0, "1")
    game.open(1, 1)
    game.expect_moves(("flag", 0, 1), ("open", 0, 0), ("open", 1, 1))


def test_back_and_reload_repeat_no_guess(bulls):
    game = bulls()
    game.type("1234")
    game.expect_turn(1)
    game.page.reload()
    expect(game.field).to_be_empty()
    game.type(SECRET)
    follow(link(game.page, "Review"))
    game.page.go_back()
    game.expect_status("won")
    game.expect_guesses("1234", SECRET)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_animated_unless_motion_is_reduced(mines, motion, moves):
    game = mines({"reduced_motion": motion}, layout="*..\n...")
    game.sweep(game.open)
    animated = "all => all.some(each => getComputedStyle(each).animationName !== 'none')"
    assert game.page.locator("main *").evaluate_all(animated) is moves
