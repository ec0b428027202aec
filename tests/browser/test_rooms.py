"""Rooms, with several browsers at once."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from rooms.models import Room
from tests.browser.pages import NO_SCRIPT, PHONE, BullsPage, MinesPage, button, follow, link
from tests.rooms.support import act, game_of, join, open_room, solve
from tests.support import Browser

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
IN_GAME = re.compile("/games/")


@pytest.fixture(autouse=True)
def short_countdown(monkeypatch):
    monkeypatch.setattr("rooms.formats.base.Format.countdown", timedelta(seconds=2))


def tile(page, name):
    return page.locator("#room-tiles li", has_text=name)


def playing(page):
    expect(page).to_have_url(IN_GAME)
    expect(page.locator("#room")).to_have_attribute("data-status", "playing")
    page.wait_for_load_state()  # A page that comes after the countdown says so before its scripts can take a key.
    return page


def shows_own_board(field):
    opened = sum(mark not in "#F" for mark in field.stored.board.view)
    expect(field.board.locator("button:not(.shut)")).to_have_count(opened)


def test_two_guests_race_from_the_home_page_to_a_rematch(visit):
    host = visit("/")
    for choice in ("Play together", "A friend, now"):
        follow(host.get_by_role("main").get_by_role("link", name=choice))
    follow(link(host, "Minesweeper"))
    host.get_by_label("Your nickname").fill("Mia")
    follow(button(host, "Open the room"))

    phone = visit("/", **PHONE)
    phone.add_init_script("const real = Date.now; Date.now = () => real() + 3600_000")
    phone.get_by_label("Room code").fill(Room.objects.get().code.lower())
    follow(button(phone, "Join"))
    phone.get_by_label("Your nickname").fill("Cy")
    follow(button(phone, "Join"))
    expect(tile(host, "Cy")).to_be_visible()
    follow(button(phone, "I'm ready"))
    expect(tile(host, "Cy")).to_contain_text("Ready")
    button(host, "I'm ready").click()

    mia, cy = MinesPage(playing(host)), MinesPage(playing(phone))
    shows_own_board(mia), shows_own_board(cy)
    assert phone.locator("#room").bounding_box()["height"] <= 56
    mia.sweep(mia.open)
    expect(tile(phone, "Mia")).to_contain_text("Solved")
    expect(phone.locator("#room-announcer")).to_have_text(re.compile("^(Go!)?$"))
    cy.open(*cy.stored.board.grid.place(cy.stored.board.mines.index("*")))
    for page in host, phone:
        expect(page.locator("#room-announcer")).to_contain_text("Mia wins!")
        expect(link(page, "Review")).to_be_visible()
    first = host.url
    follow(button(phone, "Rematch"))
    button(host, "Rematch").click()
    assert playing(host).url != first
    playing(phone)


def test_a_reload_back_or_a_time_offline_gives_the_same_seat_board_and_clock_twice(visit, ada, bo):
    room = open_room(ada, game="mines", level="intermediate")
    page = visit(room.get_absolute_url(), act(bo, room, "join"))
    act(ada, room, "start")
    field, game = MinesPage(playing(page)), page.url

    def offline():
        page.context.set_offline(True)
        page.clock.fast_forward(30_000)  # each timer fires at most once, as when a locked phone wakes
        page.context.set_offline(False)

    def back():
        page.goto("/")
        page.go_back()

    page.clock.install()
    for number, upset in enumerate([page.reload, back, offline, lambda: page.goto(room.get_absolute_url())] * 2):
        upset()
        expect(page).to_have_url(game)
        shows_own_board(field)
        field.flag(*field.stored.board.grid.place(field.stored.board.mines.index("*")))
        field.expect_turn(number + 1)
        expect(page.locator("#room-tiles [aria-current]")).to_contain_text("bo")
        minutes, seconds = map(int, field.clock.inner_text().split(":"))
        assert abs(60 * minutes + seconds - field.stored.clock_ms() / 1000) < 3
    act(ada, room, "end")
    expect(field.outcome).to_contain_text("Round ended")


@pytest.mark.parametrize("sockets", [True, False])
def test_seven_tabs_of_one_room_block_nothing(visit, ada, bo, sockets):
    room = open_room(ada)
    context = visit("/", act(bo, room, "join")).context
    if not sockets:
        context.add_init_script("WebSocket = undefined")
    tabs = [context.new_page() for _ in range(7)]
    for tab in tabs:
        tab.goto(room.get_absolute_url())
    act(ada, room, "start")
    pad = BullsPage([playing(tab) for tab in tabs][-1])
    pad.type(pad.stored.code.secret[::-1])
    expect(tile(tabs[0], "bo")).to_contain_text("50%")


def test_someone_typing_a_nickname_when_the_round_starts_loses_nothing_and_is_let_in(visit, ada):
    room = open_room(ada)
    page = visit(room.get_absolute_url())
    page.get_by_label("Your nickname").press_sequentially("Mi")
    act(ada, room, "start")
    expect(page.locator("#room-stage")).to_contain_text("Round 1")
    page.keyboard.type("a\n")
    expect(tile(playing(page), "Mia")).to_be_visible()


def test_the_screen_holds_forty_tiles_and_ends_with_the_podium_and_the_answer(visit, ada):
    room = open_room(ada, level="custom", length=4, max_guesses=9, secret="1234", watch_only="on")
    screen = visit(f"{room.get_absolute_url()}screen/", ada, **PROJECTOR)
    pupils = [join(room, f"Pupil with a long name {number}") for number in range(40)]
    expect(screen.locator("#room-tiles li")).to_have_count(40)
    follow(button(screen, "Start now"))
    expect(screen.locator("#room")).to_have_attribute("data-status", "playing")
    game = game_of(pupils[7], room)
    solve(pupils[7], game)
    expect(tile(screen, "name 7")).to_contain_text("Solved")
    assert screen.locator("html").evaluate("page => [page.scrollWidth, page.scrollHeight]") == [1280, 720]
    act(ada, room, "end")
    expect(screen.locator(".podium .place-1")).to_contain_text("name 7")
    screen.get_by_text("Show the answer").click()
    expect(screen.locator("#answer .digits")).to_have_text(game.code.secret)
    follow(screen.locator(".room-result a").first)
    expect(screen.locator("#room")).to_contain_text("Pupil with a long name 7")


def test_a_duel_shows_the_opponents_sheet_and_whose_guess_it_is(visit, ada, bo):
    room = open_room(ada, "duel")
    act(act(bo, room, "join"), room, "ready", secret="5678")
    page = visit(room.get_absolute_url(), ada, **PHONE)
    page.get_by_label("A secret for your opponent").fill("1234")
    button(page, "I'm ready").click()
    pad = BullsPage(playing(page))
    pad.type("5679")
    expect(page.locator("#room-announcer")).to_have_text("Wait for their guess.")
    pad.type("5670")
    expect(page.locator("#refusal")).to_contain_text("Wait for your opponent")
    bo.move(game_of(bo, room), guess="1243")
    expect(page.locator("#refusal")).to_be_empty()
    expect(page.locator("#opponent li")).to_have_text(["1243 2A2B"])
    expect(pad.keypad).to_be_in_viewport(ratio=1)
    solve(bo, game_of(bo, room))
    expect(page.locator("#room-announcer")).to_contain_text("Get it now for a draw")
    expect(pad.field).to_have_value("5670")
    pad.field.clear()
    pad.type("5678")
    expect(page.locator("#room-announcer")).to_have_text("It's a draw.")


def test_with_javascript_off_a_refresh_button_does_the_same(visit, ada, bo):
    room = open_room(ada)
    page = visit(room.get_absolute_url(), bo, **NO_SCRIPT)
    follow(button(page, "Join"))
    act(ada, room, "start")
    follow(link(page, "Refresh"))
    expect(page).to_have_url(IN_GAME)
    while page.get_by_text("Get ready").is_visible():
        follow(link(page, "Refresh"))
    solve(ada, game_of(ada, room))
    follow(link(page, "Refresh"))
    expect(tile(page, "ada")).to_contain_text("Solved")


def test_the_screen_says_when_it_has_no_connection(visit, ada):
    page = visit("/", ada)
    page.add_init_script("WebSocket = undefined")
    page.goto(f"{open_room(ada).get_absolute_url()}screen/")
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("No connection")).to_be_hidden()


def test_a_page_of_a_room_that_is_closed_says_so(visit, ada):
    page = visit(open_room(ada).get_absolute_url(), ada)
    Room.objects.update(closed=True)
    expect(page.get_by_role("alert")).to_contain_text("A moderator has closed this room")


def test_a_challenges_page_updates_by_itself(visit, ada):
    challenge = ada.challenge("bulls", "classic")
    page = visit(challenge.get_absolute_url(), ada)
    page.get_by_text("Close or delete").click()
    page.get_by_text("Close now").click()
    cy = Browser.of("cy")
    cy.win(cy.attempt(challenge))
    expect(page.locator("#results")).to_contain_text("1 begun, 1 finished")
    expect(button(page, "Yes, close it for good")).to_be_visible()
