"""A real double click, whose first answer the browser drops."""

import time

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from playwright.sync_api import expect

from accounts import resending
from tests.browser.pages import NO_SCRIPT, PHONE, button, centre, follow, link
from tests.support import PASSWORD


@pytest.fixture
def double_click(monkeypatch):
    """Hashing lasts until the second click has reached the server, however busy the machine is."""
    arrived, wait, encode = [], resending._wait_for_first, MD5PasswordHasher.encode

    def until(count):
        deadline = time.monotonic() + 20
        while len(arrived) < count and time.monotonic() < deadline:
            time.sleep(0.01)

    def double_click(target):
        monkeypatch.setattr(resending, "_wait_for_first", lambda key: arrived.append(key) or wait(key))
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
