"""axe on what no address leads to: refusals, and what opens or changes on a page."""

from urllib.parse import urlsplit

import pytest
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from playwright.sync_api import expect

from challenges.models import Challenge
from tests.browser.audit import problems
from tests.browser.pages import LAYOUT, PHONE, SECRET, button
from tests.support import wrong_guesses

EVERY_NUMBER = "***.***.***\n*.*.*.*.*.*\n***.**..*.*\n...........\n***.***.*..\n*..........\n"


def submit(page, **fields):
    """Send the form that has these fields, and see it refused."""
    for name, value in fields.items():
        (field := page.locator(f"main [name={name}]")).evaluate("(field, value) => field.value = value", value)
    with page.expect_navigation():
        field.evaluate("field => field.form.submit()")
    expect(page.get_by_role("alert").first).to_be_visible()


def unfold(page):
    page.locator("main details:not(.ask)").evaluate_all("all => all.forEach(details => details.open = true)")


def test_refused_forms(visit, audit, ada, bo):
    page = visit("/", ada)
    for path, fields in {
        "/accounts/register/": {"username": "BO", "password1": "1", "password2": "2"},
        "/accounts/login/": {"username": "bo", "password": "wrong"},
        "/bulls/new/": {"length": "11"},
        "/mines/new/": {"layout": "*..\n.."},
        "/mines/new/?challenge=on": {"closes_at": "2001-01-01T00:00"},
        "/classes/new/": {"name": ""},
        "/card/": {"code": "a"},
    }.items():
        page.goto(path)
        submit(page, **fields)
        audit(page)


def test_error_pages(visit, audit, ada):
    page = visit("/missing/", ada)
    audit(page)
    for path in ("/leaderboard/bulls/classic/?by=nonsense", "/bulls/reverse/?answer=9A", "/rooms/?code=a"):
        assert not page.goto(path).ok
        audit(page)
    pages = {f"/{name}": render_to_string(name) for name in ("403.html", "500.html")}
    page.route("**/*.html", lambda route: route.fulfill(body=pages[urlsplit(route.request.url).path]))
    for path in pages:
        page.goto(path)
        audit(page)


def test_the_phone_menu(visit, audit, ada):
    page = visit("/accounts/", ada, **PHONE)
    page.get_by_label(_("Site menu")).tap()
    expect(button(page, _("Sign out"))).to_be_in_viewport()
    assert not problems(page, {"light" if get_language() == "en" else "dark": PHONE["viewport"]})


def test_a_challenges_answer(visit, audit, ada):
    challenge = ada.challenge("mines", layout=LAYOUT)
    Challenge.objects.update(closes_at=challenge.created_at)
    page = visit(challenge.get_absolute_url(), ada)
    page.get_by_text(_("Show the answer")).click()
    audit(page)


def test_minesweeper_in_play_and_lost(mines, audit):
    game = mines(layout=EVERY_NUMBER)
    for row, col in [(1, 1), (1, 5), (1, 9), (3, 1), (3, 5), (3, 7), (5, 1), (3, 10), (5, 4), (5, 7), (5, 10)]:
        game.open(row, col)
    game.flag(0, 0)
    game.flag(5, 2)
    unfold(game.page)
    game.page.context.set_offline(True)
    game.flag(0, 1)
    expect(game.connection).not_to_be_empty()
    audit(game.page)
    game.page.context.set_offline(False)
    game.take_hint()
    assert set("12345678") <= set(game.stored.board.view)
    audit(game.page)
    game.open(0, 2)
    game.expect_status("lost")
    audit(game.page)
    game.page.goto(f"{game.page.url}review/?step=4")
    unfold(game.page)
    audit(game.page)


def test_minesweeper_won_and_given_up(mines, audit):
    game = mines()
    game.sweep(game.open)
    audit(game.page)
    game = mines(level="beginner")
    game.give_up()
    audit(game.page)
    game.page.goto(f"{game.page.url}review/")
    audit(game.page)


def test_an_expert_board(mines, audit):
    audit(mines(level="expert").page)


@pytest.mark.parametrize(("secret", "ending"), [(SECRET, "won"), ("9081726354", "lost")])
def test_bulls_and_cows(bulls, audit, secret, ending):
    game = bulls(secret=secret)
    audit(game.page)
    *early, last = wrong_guesses(game.stored, 10)
    for guess in early:
        game.type(guess)
    for digit in "122":
        game.note(digit).click()
    game.take_hint()
    game.type("1")
    expect(game.refusal).to_be_visible()
    audit(game.page)
    game.field.fill(secret if ending == "won" else last)
    game.submit.click()
    game.expect_status(ending)
    audit(game.page)
    game.page.goto(f"{game.page.url}review/")
    audit(game.page)
