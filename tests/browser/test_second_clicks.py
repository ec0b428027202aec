"""A real double click: the browser drops the first answer, or the second click lands on the next page."""

import time

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from playwright.sync_api import expect

from accounts import double_submit
from tests.browser.pages import LAYOUT, NO_SCRIPT, PHONE, MinesPage, button, centre, follow, link
from tests.rooms.support import open_room
from tests.support import PASSWORD


@pytest.fixture
def double_click(monkeypatch):
    """Hashing lasts until the second click has reached the server, however busy the machine is."""
    arrived, key, encode = [], double_submit._fingerprint, MD5PasswordHasher.encode

    def until(count):
        deadline = time.monotonic() + 20
        while len(arrived) < count and time.monotonic() < deadline:
            time.sleep(0.01)

    def double_click(target):
        monkeypatch.setattr(double_submit, "_fingerprint", lambda form: arrived.append(key(form)) or arrived[-1])
        monkeypatch.setattr(MD5PasswordHasher, "encode", lambda *args: until(2) or encode(*args))
        place = centre(target)
        for count in (1, 2):
            target.page.mouse.click(*place)
            until(count)
        assert arrived == [arrived[0]] * 2

    return double_click


@pytest.mark.parametrize("action", ["Sign in", "Register"])
def test_a_guests_win_survives_a_double_click(visit, guest, ada, double_click, action):
    game = guest.win(guest.start("bulls", "classic"))
    page = visit(game.get_absolute_url(), guest, **NO_SCRIPT)
    follow(link(page, "Yes, record it"))
    if action == "Sign in":
        follow(link(page, action))
    page.locator("[name=username]").fill("ada" if action == "Sign in" else "mei")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)

    double_click(button(page, action))

    expect(page.get_by_role("checkbox", name="Bulls & Cows")).to_be_checked()
    follow(button(page, "Record what is ticked"))
    expect(page.locator("tr[aria-current]")).to_be_visible()


def test_two_taps_on_forget_forget_nothing(visit, guest):
    game = guest.win(guest.start("bulls", "classic"))
    page = visit(game.get_absolute_url(), guest, **PHONE, **NO_SCRIPT)
    forget = page.get_by_text("No, forget my games")
    forget.scroll_into_view_if_needed()
    place = centre(forget)
    for _ in range(2):
        page.touchscreen.tap(*place)
    page.reload()
    forget.click()
    follow(button(page, "Yes, forget all my finished games"))
    expect(page.get_by_role("status")).to_contain_text("has forgotten")


def finish_double_click(target):
    """Its second half, where the first has already brought this page."""
    target.hover()
    target.page.mouse.down(click_count=2)
    target.page.mouse.up(click_count=2)


def test_a_double_click_on_start_opens_no_cell_of_the_only_attempt(visit, ada, bo):
    challenge = bo.challenge("mines", layout=LAYOUT)
    page = visit(challenge.get_absolute_url(), ada)
    follow(button(page, "Start"))
    mine = page.locator('[name=cell][value="0,1"]')
    finish_double_click(mine)
    mine.click(button="right")
    board = MinesPage(page)
    board.expect_turn(1)
    assert [move["action"] for move in ada.export(board.stored)["moves"]] == ["flag"]


def test_a_double_click_on_lock_does_not_unlock_the_room(visit, ada):
    room = open_room(ada)
    page = visit(room.get_absolute_url(), ada)
    follow(button(page, "Lock the room"))
    page.evaluate("addEventListener('submit', (event) => { event.preventDefault(); window.sent = true; })")
    finish_double_click(button(page, "Unlock the room"))
    assert not page.evaluate("window.sent")
    button(page, "Unlock the room").click()
    assert page.evaluate("window.sent")
