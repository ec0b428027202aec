from playwright.sync_api import expect

from tests.browser.pages import NO_SCRIPT, PHONE, SECRET, follow


def test_minesweeper_is_won(mines):
    game = mines(NO_SCRIPT)
    game.sweep(lambda row, col: follow(game.cell(row, col)))
    expect(game.outcome).to_contain_text("Cleared. Well done!")


def test_flag_mode_and_the_place_on_the_board_survive_a_move(mines):
    game = mines(PHONE | NO_SCRIPT, level="expert")
    game.mode("Flag").check()
    follow(game.cell(15, 28))
    expect(game.mode("Flag")).to_be_checked()
    expect(game.cell(15, 28)).to_be_focused()
    expect(game.cell(15, 28)).to_be_in_viewport(ratio=0.99)
    game.page.keyboard.press("Tab")
    game.page.keyboard.press("Enter")
    game.expect_moves(("flag", 15, 28), ("flag", 15, 29))


def test_bulls_and_cows_is_won_on_the_keypad_and_by_enter(bulls):
    game = bulls(NO_SCRIPT)
    for key in [1, 2, 9, "back", 3, 4]:
        follow(game.key(key))
    follow(game.submit)
    game.expect_guesses("1234")
    expect(game.field).to_be_focused()
    game.type(SECRET)
    game.expect_status("won")


def test_a_note_keeps_the_guess_being_typed_and_survives_a_move(bulls):
    game = bulls(NO_SCRIPT)
    game.field.fill("1234")
    for digit in "788":
        follow(game.note(digit))
    follow(game.submit)
    game.expect_guesses("1234")
    expect(game.note(7)).to_have_accessible_name("7 ruled out")
    expect(game.note(8)).to_have_accessible_name("8 certain")


def test_a_browser_that_is_too_old_gets_the_plain_forms(mines, faults):
    game = mines()
    game.page.add_init_script("CSS.supports = () => false")
    game.page.reload()
    follow(game.cell(0, 0))
    game.expect_moves(("open", 0, 0))
    assert all("without their scripts" in fault for fault in faults)
    faults.clear()
