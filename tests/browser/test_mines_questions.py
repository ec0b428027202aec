from playwright.sync_api import expect

from tests.browser.pages import PHONE


def switch_on(game):
    return game.set_controls(question_marks="on")


def question(game, row, col):
    game.flag(row, col)
    game.flag(row, col)
    expect(game.cell(row, col)).to_have_accessible_description("question mark")


def test_they_are_off_at_first(mines):
    game = mines()
    for _ in range(3):
        game.flag(0, 0)
    game.expect_moves(*[("flag", 0, 0)] * 3)
    game.expect_cell(0, 0, "flagged")


def test_one_follows_a_flag_survives_a_reload_and_is_wiped_without_a_turn(mines):
    game = switch_on(mines())
    question(game, 0, 0)
    game.expect_turn(2)
    game.page.reload()
    expect(game.board.locator(".questioned")).to_have_count(1)
    game.flag(0, 0)
    game.flag(0, 1)
    game.expect_moves(("flag", 0, 0), ("flag", 0, 0), ("flag", 0, 1))
    game.page.reload()
    expect(game.board.locator(".questioned")).to_have_count(0)


def test_one_is_no_flag_to_a_chord_and_opens_like_any_hidden_cell(mines):
    game = switch_on(mines())
    game.open(1, 1)
    question(game, 0, 1)
    question(game, 0, 0)
    game.open(1, 1)
    game.open(0, 0)
    game.expect_cell(0, 0, "1")
    game.expect_turn(6)
    expect(game.cell(0, 0)).to_have_accessible_description("")
    expect(game.mines_left).to_have_text("6")


def test_a_restart_wipes_them_and_keeps_the_setting(mines):
    game = switch_on(mines(level="beginner"))
    question(game, 0, 0)
    before = game.page.url
    game.page.keyboard.press("F2")
    question(game, 4, 4)
    expect(game.page).not_to_have_url(before)
    game.expect_turn(2)
    game.page.reload()
    expect(game.board.locator(".questioned")).to_have_attribute("value", "4,4")


def test_the_flag_switch_makes_them_on_a_phone(mines):
    game = switch_on(mines(PHONE))
    game.mode("Flag").check()
    game.cell(4, 4).scroll_into_view_if_needed()
    for turn in (1, 2):
        game.cell(4, 4).press("Enter")
        game.expect_turn(turn)
    expect(game.cell(4, 4)).to_have_accessible_description("question mark")


def test_none_is_left_in_the_browser_once_the_game_is_won(mines):
    game = switch_on(mines(layout="*.\n..\n.."))
    question(game, 0, 0)
    game.expect_turn(2)
    game.sweep(game.open)
    assert game.page.evaluate("localStorage.getItem('questioned-cells')") == "[]"
