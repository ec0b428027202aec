from playwright.sync_api import expect

from tests.browser.pages import centre


def tab_to_board(game):
    game.mode("Open").focus()
    game.page.keyboard.press("Tab")


def test_a_game_is_won_by_keyboard(mines):
    game = mines()
    keyboard = game.page.keyboard
    tab_to_board(game)

    def walk_and_open(row, col):
        for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * col, "Space" if col % 2 else "Enter"]:
            keyboard.press(key)

    game.sweep(walk_and_open)
    expect(game.announcer).to_contain_text("Cleared. Well done!")


def test_the_board_is_one_tab_stop_that_keeps_its_place(mines):
    game = mines()
    tab_to_board(game)
    expect(game.cell(0, 0)).to_be_focused()
    game.page.keyboard.press("ArrowDown")
    game.page.keyboard.press("Tab")
    expect(game.board.locator(":focus")).to_have_count(0)
    game.page.keyboard.press("Shift+Tab")
    expect(game.cell(1, 0)).to_be_focused()
    game.page.keyboard.press("Shift+Tab")
    expect(game.mode("Open")).to_be_focused()


def test_an_arrow_key_leads_to_the_board_of_a_new_page(mines):
    game = mines()
    for row in (0, 1):
        game.page.keyboard.press("ArrowDown")
        expect(game.cell(row, 0)).to_be_focused()


def test_arrows_home_and_end_move_and_stop_at_the_edges(mines):
    game = mines()
    tab_to_board(game)
    for key, row, col in [
        ("ArrowUp", 0, 0),
        ("ArrowDown", 1, 0),
        ("ArrowLeft", 1, 0),
        ("ArrowRight", 1, 1),
        ("End", 1, 8),
        ("ArrowRight", 1, 8),
        ("Home", 1, 0),
        ("Control+End", 8, 8),
        ("ArrowDown", 8, 8),
        ("ArrowUp", 7, 8),
        ("ArrowLeft", 7, 7),
    ]:
        game.page.keyboard.press(key)
        expect(game.cell(row, col)).to_be_focused()


def test_f_flags_and_space_or_enter_opens_and_chords(mines):
    game = mines()
    tab_to_board(game)
    for key in ["Space", "ArrowRight", "f", "F", "f", "ArrowLeft"]:
        game.page.keyboard.press(key)
    game.expect_turn(4)
    game.page.keyboard.press("Enter")
    game.expect_moves(("open", 0, 0), *[("flag", 0, 1)] * 3, ("open", 0, 0))


def test_a_held_key_acts_once(mines):
    game = mines()
    game.mode("Flag").check()
    for col, key in enumerate(["f", "Enter", "Space"]):
        game.cell(0, col).focus()
        for _ in range(4):
            game.page.keyboard.down(key)
        game.page.keyboard.up(key)
    game.expect_moves(("flag", 0, 0), ("flag", 0, 1), ("flag", 0, 2))


def test_the_keyboard_takes_over_from_the_mouse(mines):
    game = mines()
    game.cell(0, 1).hover()
    game.page.mouse.down()
    game.page.mouse.move(*centre(game.page.locator("h1")))
    game.page.mouse.up()
    game.page.keyboard.press("ArrowLeft")
    game.page.keyboard.press("Enter")
    game.expect_moves(("open", 0, 0))


def test_a_screen_reader_clicks_once_with_or_without_a_faked_press(mines):
    game = mines()
    game.mode("Flag").check()
    for col, events in enumerate([["click"], ["mousedown", "mouseup", "click"], ["click"]]):
        for event in events:
            game.cell(0, col).dispatch_event(event)
    game.expect_moves(("flag", 0, 0), ("flag", 0, 1), ("flag", 0, 2))


def test_focus_and_scroll_position_outlast_a_move(mines):
    game = mines({"viewport": {"width": 500, "height": 400}}, level="expert")
    cell = game.cell(14, 27)
    cell.focus()
    place = cell.bounding_box()
    assert game.cell(0, 0).bounding_box()["x"] < 0 > game.cell(0, 0).bounding_box()["y"]
    game.page.keyboard.press("Space")
    game.expect_turn(1)
    expect(cell).to_be_focused()
    assert cell.bounding_box() == place


def test_the_board_is_a_labelled_grid_and_moves_are_announced(mines):
    game = mines()
    expect(game.page.get_by_role("grid", name="Board").get_by_role("gridcell")).to_have_count(81)
    game.open(0, 0)
    expect(game.announcer).to_have_text("row 1, column 1: 1")
    game.flag(0, 1)
    expect(game.announcer).to_have_text("row 1, column 2: flagged. Mines left: 5")
    game.open(2, 8)
    game.expect_turn(3)
    opened = sum(mark.isdigit() for mark in game.stored.board.view) - 1
    expect(game.announcer).to_have_text(f"Cells opened: {opened}")
    game.open(4, 4)
    expect(game.announcer).to_contain_text("You hit a mine")
