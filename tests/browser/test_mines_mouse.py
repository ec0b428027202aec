import pytest
from playwright.sync_api import expect

from games.mines.click_log import read_log
from tests.browser.pages import MinesPage, button, centre, follow


def test_a_guest_wins_beginner_by_mouse_one_click_from_the_home_page(visit):
    page = visit("/")
    follow(button(page, "Play Beginner"))
    game = MinesPage(page)
    game.sweep(game.open)
    expect(game.outcome).to_contain_text("Cleared. Well done!")
    expect(game.flags).to_have_count(10)
    expect(game.mines_left).to_have_text("0")


def test_a_loss_shows_the_mines_and_the_wrong_flags_and_takes_no_more_clicks(mines):
    game = mines()
    game.flag(0, 0)
    game.open(0, 1)
    game.expect_status("lost")
    expect(game.outcome).to_contain_text("You hit a mine")
    game.page.mouse.click(*centre(game.cell(2, 2)), button="right")
    for row, col, state in [(0, 0, "wrong flag"), (0, 1, "the mine that was hit"), (4, 4, "mine"), (2, 2, "hidden")]:
        game.expect_cell(row, col, state)


def test_a_right_click_sets_and_clears_a_flag_which_a_left_click_leaves_alone(mines):
    game = mines()
    game.flag(0, 1)
    expect(game.mines_left).to_have_text("5")
    game.open(0, 1)
    game.flag(0, 1)
    game.expect_moves(("flag", 0, 1), ("flag", 0, 1))
    game.expect_cell(0, 1, "hidden")
    expect(game.mines_left).to_have_text("6")


@pytest.mark.parametrize(
    ("presses", "releases"),
    [
        ("left", "left"),
        ("middle", "middle"),
        ("left right", "left right"),
        ("left right", "right left"),
        ("right left", "left right"),
        ("right left", "right left"),
    ],
)
def test_a_number_chords(mines, presses, releases):
    game = mines()
    game.open(1, 1)
    game.flag(0, 1)
    game.expect_turn(2)
    game.cell(1, 1).hover()
    for name in presses.split():
        game.page.mouse.down(button=name)
    expect(game.pressed).to_have_count(7)
    for name in releases.split():
        game.page.mouse.up(button=name)
    game.expect_cell(0, 0, "1")
    expect(game.pressed).to_have_count(0)
    game.flag(4, 4)
    game.expect_moves(("open", 1, 1), ("flag", 0, 1), ("open", 1, 1), ("flag", 4, 4))


@pytest.mark.parametrize("releases", ["left right", "right left"])
def test_both_buttons_on_a_hidden_cell_neither_open_nor_flag_it(mines, releases):
    game = mines()
    game.cell(0, 1).hover()
    game.page.mouse.down()
    game.page.mouse.down(button="right")
    for name in releases.split():
        game.page.mouse.up(button=name)
    game.flag(4, 4)
    game.expect_moves(("flag", 4, 4))


def test_a_cell_looks_pressed_at_once_and_opens_on_release(mines):
    game = mines()
    cell = game.cell(0, 0)
    cell.hover()
    raised = cell.evaluate("cell => getComputedStyle(cell).boxShadow")
    game.page.mouse.down()
    expect(cell).not_to_have_css("box-shadow", raised)
    assert game.stored.turn == 0
    game.page.mouse.up()
    game.expect_cell(0, 0, "1")


def test_the_cell_under_the_release_is_the_one_that_opens(mines):
    game = mines()
    game.cell(0, 1).hover()
    game.page.mouse.down()
    game.page.mouse.move(*centre(game.cell(0, 2)), steps=3)
    expect(game.pressed).to_have_attribute("value", "0,2")
    game.page.mouse.up()
    game.expect_moves(("open", 0, 2))


def test_dragging_off_the_board_cancels_the_click(mines):
    game = mines()
    game.cell(0, 1).hover()
    game.page.mouse.down()
    expect(game.pressed).to_have_count(1)
    game.page.mouse.move(*centre(game.page.locator("h1")), steps=3)
    expect(game.pressed).to_have_count(0)
    game.page.mouse.up()
    game.flag(4, 4)
    game.expect_moves(("flag", 4, 4))


def test_a_click_on_the_line_between_cells_is_not_lost(mines):
    game = mines()
    box = game.cell(0, 0).bounding_box()
    game.page.mouse.click(box["x"] + box["width"] + 0.25, box["y"] + box["height"] + 0.25)
    game.expect_turn(1)


def logged(game):
    """Every click that the server has, wasted ones too."""
    stored = game.stored
    return [(click.action, *stored.board.grid.place(click.cell)) for click in read_log(stored.pk, stored.turn)]


@pytest.mark.parametrize("releases", ["left right", "right left"])
def test_a_chord_with_the_right_button_first_is_one_click(mines, releases):
    game = mines()
    game.open(1, 1)
    game.expect_turn(1)
    game.page.mouse.down(button="right")
    game.page.mouse.down()
    for name in releases.split():
        game.page.mouse.up(button=name)
    game.flag(1, 1)  # A right click that begins no chord still counts as wasted.
    game.open(4, 4)
    game.expect_status("lost")
    assert logged(game) == [("open", 1, 1), ("open", 1, 1), ("flag", 1, 1), ("open", 4, 4)]
    assert (game.stored.board.right_clicks, game.stored.board.chords, game.stored.style) == (1, 1, "no_flags")


def test_a_flag_and_a_chord_can_share_one_press_of_the_right_button(mines):
    game = mines()
    game.open(1, 1)
    game.expect_turn(1)
    game.cell(0, 1).hover()
    game.page.mouse.down(button="right")
    game.cell(1, 1).hover()
    game.page.mouse.down()
    game.page.mouse.up()
    game.page.mouse.up(button="right")
    game.expect_turn(3)
    assert logged(game) == [("open", 1, 1), ("flag", 0, 1), ("open", 1, 1)]
