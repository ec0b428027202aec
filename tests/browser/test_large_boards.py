"""On a phone, what matters stays in view though the board does not fit."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, follow, link

# A wall of mines shuts off the last column, and the cell in its gap is the one that a hint finds.
WALLED = "\n".join("." * 48 + (".." if row == 40 else "*.") for row in range(50))


def test_a_hint_brings_its_numbers_into_view_beside_its_words_and_the_toolbar(mines):
    game = mines(PHONE, layout=WALLED)
    game.open(0, 0)
    game.expect_turn(1)
    game.take_hint()
    for part in (game.board.locator(".clue:focus"), game.hint, game.mode("Flag")):
        expect(part).to_be_in_viewport(ratio=0.9)


def test_a_hints_words_cover_no_cell_of_its_step(mines):
    game = mines(PHONE, layout="\n".join(["." * 10] * 13 + ["." * 9 + "*", "." * 10, "." * 9 + "*"] + ["." * 10] * 4))
    game.open(0, 0)
    game.expect_turn(1)
    game.take_hint()
    follow(link(game.page, "Next step"))
    expect(game.board.locator(".clue:focus")).to_be_in_viewport()
    expect(game.hint.get_by_role("link").first).to_be_in_viewport(ratio=1)
    lowest = game.board.locator(".proof").last.bounding_box()
    assert lowest["y"] + lowest["height"] <= game.hint.bounding_box()["y"]


def test_a_side_fades_only_while_there_is_more_board_that_way(mines):
    frame = mines(PHONE, layout=WALLED).page.locator(".board-scroll")
    for scroll, before, after in [(0, "0px", "20px"), (500, "20px", "20px"), (5000, "20px", "0px")]:
        frame.evaluate("(frame, left) => frame.scrollTo({ left })", scroll)
        expect(frame).to_have_css("--before", before)
        expect(frame).to_have_css("--after", after)
    expect(mines(PHONE, level="beginner").page.locator(".board-scroll")).to_have_css("--after", "0px")


def test_again_restarts_from_the_toolbar(mines):
    game = mines(PHONE, layout=WALLED)
    game.open(0, 48)
    game.expect_status("lost")
    expect(button(game.page, "Again")).to_be_in_viewport()
    game.restart(button(game.page, "Again").click)
    game.expect_status("playing")


def test_a_review_scrolls_to_the_click(mines):
    game = mines(PHONE, layout=WALLED)
    game.open(0, 48)
    follow(game.outcome.get_by_role("link", name="Review"))
    expect(game.page.locator(".clicked")).to_be_in_viewport()
