"""F2, Restart and Again show a fresh game at once, on the same page."""

import pytest
from playwright.sync_api import expect

from games.models import GameSession
from tests.browser.pages import SECRET, BullsPage, button, follow, wait_until


def hold_new_game(page):
    held = []
    page.route("**/new/", lambda route: route.continue_() if held else held.append(route))
    return held


def release(page, held):
    wait_until(page, lambda: held)
    held[0].continue_()


@pytest.mark.parametrize(
    ("way", "result"), [("F2", "gave_up"), ("Restart", "gave_up"), ("Again", "lost"), ("New game", "lost")]
)
def test_a_fresh_board_shows_at_once_and_takes_a_click_before_the_server_has_it(mines, way, result):
    game = mines(level="intermediate")
    page = game.page
    game.open(8, 8)
    game.expect_turn(1)
    expect(button(page, "Restart")).to_contain_text("gives up this game", use_inner_text=True)
    if result == "lost":
        game.open(*game.stored.board.grid.place(game.stored.board.mines.index("*")))
        game.expect_status("lost")
    old, held, entries = game.stored, hold_new_game(page), page.evaluate("window.same = history.length")

    page.keyboard.press("F2") if way == "F2" else button(page, way).click()
    expect(game.board.locator(".shut")).to_have_count(256)
    expect(game.board.locator(":focus")).to_have_count(1)
    expect(game.outcome).to_be_hidden()
    expect(game.clock).to_have_text("0:00")
    game.open(0, 0)
    release(page, held)

    game.expect_moves(("open", 0, 0))
    old.refresh_from_db()
    assert (old.status, game.stored.level, game.stored.pk > old.pk) == (result, "intermediate", True)
    assert page.evaluate("[window.same, history.length]") == [entries, entries]


def test_the_forms_of_the_page_follow_the_new_game(mines):
    game = mines(level="expert")
    game.restart(lambda: game.page.keyboard.press("F2"))
    url = game.page.url
    game.take_hint()
    game.restart(lambda: game.page.keyboard.press("F2"))
    expect(game.hint).to_have_count(0)
    expect(game.board.locator("button:not([class=shut])")).to_have_count(0)
    assert url != (url := game.page.url)
    follow(button(game.page, "中文"))
    assert (game.page.url, game.stored.hinted) == (url, False)


def test_restarts_in_quick_succession_keep_each_click_with_its_own_game(mines):
    game = mines(level="expert")
    held = hold_new_game(game.page)
    for col in range(3):
        game.flag(0, col)
        game.page.keyboard.press("F2")
    game.flag(0, 3)
    release(game.page, held)
    game.expect_moves(("flag", 0, 3))
    games = GameSession.objects.order_by("pk")
    assert [[move.cell for move in each.moves.all()] for each in games] == [[0], [1], [2], [3]]


def test_a_restart_whose_answer_is_lost_makes_one_game(mines):
    game = mines(level="custom", rows=5, cols=5, mines=3)

    def lose_reply(route):
        route.fetch()
        route.abort()

    game.page.route("**/new/", lose_reply, times=1)
    game.restart(lambda: game.page.keyboard.press("F2"))
    assert list(GameSession.objects.all()) == [game.stored]


def test_f2_starts_bulls_again_after_the_end_also_on_a_reloaded_page(visit, ada):
    game = BullsPage(visit(ada.start("bulls", "classic").get_absolute_url(), ada))
    game.note(1).click()
    game.type(game.stored.code.secret)
    game.expect_status("won")
    game.page.reload()
    game.restart(lambda: game.page.keyboard.press("F2"))
    game.type("9876")
    game.expect_guesses("9876")
    expect(game.key(1)).to_have_attribute("data-mark", "-")
    expect(game.page.locator("#guesses-left")).to_have_text("9")


def test_f2_after_a_typed_secret_leads_to_where_the_next_is_typed(bulls):
    game = bulls()
    game.type(SECRET)
    game.expect_status("won")
    game.page.keyboard.press("F2")
    expect(game.page.locator("[name=secret]")).to_be_visible()


def test_bulls_asks_before_a_restart_that_loses_the_game(bulls):
    game = bulls()
    game.type("1234")
    game.expect_turn(1)
    old = game.stored
    game.page.keyboard.press("F2")
    expect(game.page.get_by_text("Start again?")).to_be_visible()
    game.expect_guesses("1234")
    game.restart(button(game.page, "Yes, start again").click)
    old.refresh_from_db()
    assert (old.status, game.stored.turn) == ("gave_up", 0)


def test_a_restart_that_gets_no_answer_says_so(mines):
    game = mines()
    held = hold_new_game(game.page)
    game.page.keyboard.press("F2")
    expect(game.connection).to_contain_text("No connection")
    release(game.page, held)
    expect(game.connection).to_be_empty()


def test_a_restart_leaves_no_listener_of_the_old_game_behind(mines):
    game = mines()
    devtools = game.page.context.new_cdp_session(game.page)
    targets = "[window, document, ...document.querySelectorAll('#game, #move, #board, .switch, #sound')]"
    count = {
        "expression": f"{targets}.map((target) => Object.values(getEventListeners(target)).flat().length)",
        "includeCommandLineAPI": True,
        "returnByValue": True,
    }
    game.restart(lambda: game.page.keyboard.press("F2"))
    before = devtools.send("Runtime.evaluate", count)["result"]["value"]
    game.restart(lambda: game.page.keyboard.press("F2"))
    assert all(before)
    assert devtools.send("Runtime.evaluate", count)["result"]["value"] == before


def test_no_board_is_shown_before_the_script_that_takes_its_clicks(visit, ada):
    page, held = visit("/", ada), []
    page.route("**/mines/play.js", lambda route: held.append(route))
    page.add_init_script("requestAnimationFrame(() => (window.drawn = true))")
    page.goto(ada.start("mines", "beginner").get_absolute_url(), wait_until="commit")
    wait_until(page, lambda: held and page.evaluate("document.readyState") != "loading")
    page.wait_for_timeout(300)
    assert not page.evaluate("window.drawn")
    held[0].continue_()
    page.wait_for_function("() => window.drawn")
