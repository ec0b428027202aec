"""Moves by HTTP, where there is no socket: slow lines, dropped lines and errors."""

import json
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, centre, wait_until

MOVES = "**/move/"


@pytest.fixture
def new_context(new_context):
    def without_sockets(**options):
        context = new_context(**options)
        context.add_init_script("delete window.WebSocket")
        return context

    return without_sockets


def lose_request(route):
    route.abort()


def lose_reply(route):
    route.fetch()
    route.abort()


def fail_at_the_proxy(route):
    route.fulfill(status=502, body="Bad Gateway")


OUTAGES = pytest.mark.parametrize("outage", [lose_request, lose_reply, fail_at_the_proxy])


class Line:
    """Carries a page's moves. While it has a `fault`, that handles them instead."""

    def __init__(self, page, fault):
        self.fault = fault
        page.route(MOVES, lambda route: self.fault(route) if self.fault else route.continue_())


def hold_first_move(page):
    """Gives the list that the held request will be put in."""
    held = []
    page.route(MOVES, lambda route: route.continue_() if held else held.append(route))
    return held


def request_in(page, held):
    """The browser reports a request some time after the click that made it."""
    wait_until(page, lambda: held)
    return held[0]


def moves_in(request):
    return json.loads(parse_qs(request.post_data)["message"][0])["moves"]


def record_moves(page):
    sent = []
    page.on("request", lambda request: request.url.endswith("/move/") and sent.append(moves_in(request)))
    return sent


def test_one_request_is_in_flight_and_the_waiting_clicks_go_together(mines):
    game = mines()
    held, sent = hold_first_move(game.page), record_moves(game.page)
    game.open(0, 0)
    game.flag(0, 1)
    game.open(1, 1)
    game.flag(4, 4)
    expect(game.flags).to_have_count(2)
    expect(game.pressed).to_have_count(2)
    request_in(game.page, held).continue_()
    game.expect_moves(("open", 0, 0), ("flag", 0, 1), ("open", 1, 1), ("flag", 4, 4))
    assert [[move["cell"] for move in moves] for moves in sent] == [["0,0"], ["0,1", "1,1", "4,4"]]


def test_twenty_clicks_in_two_seconds_all_count_on_a_slow_line(mines):
    game = mines(layout="*" * 20 + "\n" + "." * 20 + "\n" + "." * 20)
    clicks = [("open", 1, col) if col % 3 else ("flag", 0, col) for col in range(20)]
    points = [centre(game.cell(row, col)) for _, row, col in clicks]
    devtools = game.page.context.new_cdp_session(game.page)
    devtools.send("Network.enable")
    slow = {"offline": False, "latency": 250, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", slow)
    for (action, *_), point in zip(clicks, points, strict=True):
        game.page.mouse.click(*point, button="left" if action == "open" else "right", delay=70)
    game.expect_moves(*clicks)


def test_more_waiting_clicks_than_one_request_holds_all_count(mines):
    game = mines()
    held = hold_first_move(game.page)
    game.cell(0, 0).focus()
    game.page.keyboard.type("f" * 105)
    request_in(game.page, held).continue_()
    game.expect_moves(*[("flag", 0, 0)] * 105)


@OUTAGES
def test_an_outage_is_shown_and_neither_loses_nor_repeats_a_click(mines, outage):
    game = mines()
    line = Line(game.page, outage)
    game.flag(0, 1)
    expect(game.connection).to_contain_text("No connection")
    game.open(0, 0)
    line.fault = None
    game.expect_moves(("flag", 0, 1), ("open", 0, 0))
    game.expect_cell(0, 1, "flagged")
    expect(game.connection).to_be_empty()


@OUTAGES
def test_an_outage_is_shown_and_neither_loses_nor_repeats_a_guess(bulls, outage):
    game = bulls()
    line = Line(game.page, outage)
    game.type("1234")
    expect(game.connection).to_contain_text("No connection")
    game.type("5678")
    expect(game.field).to_have_attribute("placeholder", "1234 5678")
    line.fault = None
    game.expect_guesses("1234", "5678")
    expect(game.field).to_have_attribute("placeholder", "")
    expect(game.field).to_be_empty()
    expect(game.connection).to_be_empty()


def test_a_move_that_the_browser_resends_unasked_costs_no_waiting_click(mines):
    game = mines()
    held = hold_first_move(game.page)
    game.flag(0, 1)
    game.open(0, 0)
    first = request_in(game.page, held)
    first.fetch()
    first.continue_()
    game.expect_moves(("flag", 0, 1), ("open", 0, 0))


def test_giving_up_waits_for_the_moves_before_it(mines):
    game = mines()
    held = hold_first_move(game.page)
    game.open(0, 0)
    game.flag(0, 1)
    game.ask("Give up").click()
    request_in(game.page, held).continue_()
    game.expect_status("gave_up")
    game.expect_moves(("open", 0, 0), ("flag", 0, 1))


def test_leaving_with_unsent_moves_asks_first(mines):
    game = mines()
    Line(game.page, lose_request)
    game.open(0, 0)
    expect(game.connection).to_contain_text("No connection")
    with game.page.expect_event("dialog") as asked:
        game.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"status": 500, "body": "<h1>Oops</h1>"}, "The server answered with error 500."),
        ({"status": 413, "json": {"error": "That is too large."}}, "That is too large."),
    ],
)
def test_a_lasting_error_stops_the_retries_and_says_what_is_wrong(mines, answer, words):
    game = mines()
    line, sent = Line(game.page, lambda route: route.fulfill(**answer)), record_moves(game.page)
    game.open(0, 0)
    expect(game.connection).to_have_text(f"{words} Your last moves were not saved.")
    tries = len(sent)
    game.flag(0, 1)
    line.fault = None
    button(game.page, "Try again").click()
    game.expect_moves(("open", 0, 0), ("flag", 0, 1))
    assert len(sent) == tries + 1


@pytest.mark.parametrize("status", [500, 502])
def test_no_error_blocks_giving_up(mines, status):
    game = mines()
    Line(game.page, lambda route: route.fulfill(status=status))
    game.open(0, 0)
    game.give_up()
    game.expect_status("gave_up")
    expect(game.connection).to_be_empty()


def test_moves_that_are_always_forbidden_reload_the_page_only_once(mines):
    game = mines()
    Line(game.page, lambda route: route.fulfill(status=403))
    with game.page.expect_navigation():
        game.open(0, 0)
    expect(game.connection).to_contain_text("error 403")
