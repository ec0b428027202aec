"""Moves by socket, over a real line that hangs and breaks. Each counts once, in order."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.mines.click_log import read_log
from tests.browser.pages import centre, wait_until
from tests.browser.proxy import proxy_to
from tests.support import age

FLAGS = [("flag", 0, col) for col in range(8)]


@pytest.fixture
def proxy(live_server):
    with proxy_to(live_server.url) as proxy:
        yield proxy


def through(proxy, game):
    """Loads the game again by way of the proxy, and waits until its socket is ready."""
    heard = []

    def listen(socket):
        # The page that is being left may open its own socket this late.
        if urlsplit(socket.url).port == urlsplit(proxy.url).port:
            socket.on("framereceived", lambda frame: heard.append(frame))

    game.page.on("websocket", listen)
    game.page.goto(proxy.url + game.stored.get_absolute_url())
    wait_until(game.page, lambda: heard or proxy.refuses_sockets)
    return game


def posts(game):
    sent = []
    game.page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    return sent


def flag_eight(game):
    for _, row, col in FLAGS:
        game.page.mouse.click(*centre(game.cell(row, col)), button="right")


def test_clicks_leave_without_waiting_for_a_reply(mines, proxy):
    game = through(proxy, mines())
    game.page.clock.install(time=0)
    game.page.clock.pause_at(3600)
    sent = posts(game)
    proxy.holds.add("replies")
    flag_eight(game)
    wait_until(game.page, lambda: game.stored.turn >= 8)
    game.expect_turn(0)
    proxy.holds.clear()
    game.expect_moves(*FLAGS)
    assert not sent


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_a_line_that_hangs_and_then_breaks_is_shown_and_costs_no_click(mines, proxy, lost):
    game = through(proxy, mines())
    proxy.holds.add(lost)
    flag_eight(game)
    expect(game.connection).to_contain_text("No connection")
    proxy.cut()
    game.open(1, 1)
    game.expect_moves(*FLAGS, ("open", 1, 1))
    expect(game.flags).to_have_count(8)
    expect(game.connection).to_be_empty()


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_a_reload_on_a_hung_line_costs_no_click(mines, proxy, lost):
    game = through(proxy, mines())
    url = game.page.url
    game.page.on("dialog", lambda dialog: dialog.accept())
    proxy.holds.add(lost)
    flag_eight(game)
    game.page.goto("about:blank")
    proxy.cut()
    game.page.goto(url)
    game.open(1, 1)
    game.expect_moves(*FLAGS, ("open", 1, 1))
    expect(game.flags).to_have_count(8)
    expect(game.refusal).to_be_empty()


def test_a_guess_counts_once_across_a_broken_line(bulls, proxy):
    game = through(proxy, bulls())
    proxy.holds.add("replies")
    for guess in ("1234", "1123", "5678"):
        game.type(guess)
    proxy.cut()
    game.expect_guesses("1234", "5678")
    expect(game.field).to_have_value("1123")


def test_play_goes_on_by_http_while_the_socket_hangs_and_its_late_copies_do_nothing(mines, proxy):
    game = through(proxy, mines())
    proxy.holds.add("sockets")
    flag_eight(game)
    game.expect_moves(*FLAGS)
    proxy.holds.clear()
    game.open(1, 1)
    game.expect_moves(*FLAGS, ("open", 1, 1))


def test_a_game_is_won_where_sockets_are_refused(mines, proxy):
    proxy.refuses_sockets = True
    game = through(proxy, mines())
    game.sweep(game.open)


def test_a_silent_line_is_left_for_http_after_a_second_and_shown_within_two(mines, proxy):
    game = through(proxy, mines())
    game.page.clock.install(time=0)
    game.page.clock.pause_at(3600)
    proxy.holds.add("requests")
    game.open(0, 0)
    with game.page.expect_request("**/move/"):
        game.page.clock.run_for(1000)
    game.page.clock.run_for(900)
    expect(game.connection).to_contain_text("No connection")


def test_clicks_that_were_held_up_keep_their_own_times_and_wasted_ones_count(mines, proxy):
    game = mines()
    game.open(0, 0)
    game.expect_turn(1)
    age(game.stored, 30)
    game.page.clock.install(time=0)
    through(proxy, game).page.clock.pause_at(10)
    age(game.stored, 60)  # so that the page's times, which run faster here, are not cut short
    proxy.holds.add("requests")
    for click, cell in [(game.flag, (0, 1)), (game.open, (0, 1)), (game.flag, (0, 0)), (game.open, (1, 1))]:
        game.page.clock.run_for(200)
        click(*cell)
    proxy.holds.clear()
    game.expect_turn(3)
    _first, *log = read_log(game.stored.pk, 3)
    assert [(click.at_ms - log[0].at_ms, click.changed) for click in log] == [
        (0, True),
        (200, False),
        (400, False),
        (600, True),
    ]


@pytest.mark.parametrize("held", ["requests", "replies"])
def test_clicks_just_after_f2_on_a_hung_line_all_count_and_keep_their_time(mines, proxy, held):
    game = through(proxy, mines(layout="..*.\n...."))
    game.flag(0, 0)
    game.expect_turn(1)
    game.page.clock.install(time=0)
    game.page.clock.pause_at(3600)
    proxy.holds.add(held)
    game.page.keyboard.press("F2")
    cells = [(0, 0), (1, 2), (0, 3), (1, 3)]
    for cell in cells:
        game.page.clock.fast_forward(20_000)
        game.open(*cell)
    expect(game.clock).to_have_text("1:00")
    proxy.holds.clear()
    game.page.clock.resume()
    game.expect_moves(*(("open", *cell) for cell in cells))
    assert game.stored.won
    assert game.stored.elapsed_ms >= 60_000
