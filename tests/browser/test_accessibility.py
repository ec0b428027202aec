"""axe on every page and state, in both themes."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from playwright.sync_api import expect

from challenges.models import Challenge
from tests.browser.audit import problems
from tests.browser.pages import LAYOUT, PHONE, SECRET, button, follow
from tests.support import Browser, wrong_guesses

LONG_NAME = "W" * 30
EVERY_NUMBER = "***.***.***\n*.*.*.*.*.*\n***.**..*.*\n...........\n***.***.*..\n*..........\n"


@pytest.fixture
def audit():
    """Checks a page as it stands, or at each of some paths. The test fails at its end, with all that was found."""
    found = []

    def audit(page, *paths):
        if not paths:
            found.extend(problems(page))
        for path in paths:
            assert page.goto(path).ok, path
            found.extend(problems(page))

    yield audit
    assert not found, "\n\n".join(found)


def submit(page, **fields):
    """Send the form that has these fields, and see it refused."""
    for name, value in fields.items():
        (field := page.locator(f"main [name={name}]")).fill(value)
    with page.expect_navigation():
        field.evaluate("field => field.form.submit()")
    expect(page.get_by_role("alert").first).to_be_visible()


def test_the_audit_notices_faults(visit):
    page = visit("/accounts/login/")
    page.locator("h1").evaluate("title => Object.assign(title.style, {color: '#eee', width: '500px'})")
    light, dark = problems(page)
    assert "color-contrast" in light
    assert "scrolls sideways" in dark


def test_a_new_site_as_a_guest_sees_it(visit, audit):
    page = visit("/")
    audit(page, "/", "/daily/", "/challenges/", "/leaderboard/bulls/classic/", "/players/", "/players/?name=nobody")
    audit(page, "/accounts/register/", "/accounts/login/", "/accounts/reset/", "/bulls/new/", "/mines/new/")


def test_a_new_players_own_pages(visit, audit, ada):
    page = visit("/", ada)
    audit(page, "/players/ada/", "/games/keep/", "/challenges/", "/bulls/new/?challenge=on", "/mines/new/?challenge=on")
    audit(page, "/accounts/", "/accounts/email/", "/accounts/password/", "/accounts/delete/")


def test_resetting_a_password(visit, audit, ada, settings):
    settings.EMAIL_HOST = "localhost"
    ada.player.refresh_from_db()
    reset = f"/accounts/reset/{urlsafe_base64_encode(str(ada.player.pk).encode())}"
    page = visit("/")
    audit(page, "/accounts/reset/", f"{reset}/{default_token_generator.make_token(ada.player)}/", f"{reset}/expired/")


def test_refused_forms(visit, audit, ada, bo):
    page = visit("/", ada)
    for path, fields in {
        "/accounts/register/": {"username": "BO", "password1": "1", "password2": "2"},
        "/accounts/login/": {"username": "bo", "password": "wrong"},
        "/bulls/new/": {"length": "11"},
        "/mines/new/": {"layout": "*..\n.."},
        "/mines/new/?challenge=on": {"closes_at": "2001-01-01T00:00"},
    }.items():
        page.goto(path)
        submit(page, **fields)
        audit(page)


def test_error_pages(visit, audit, ada):
    page = visit("/missing/")
    audit(page)
    assert page.goto("/leaderboard/bulls/classic/?by=nonsense").status == 400
    audit(page)
    pages = {f"/{name}": render_to_string(name) for name in ("403.html", "500.html")}
    page.route("**/*.html", lambda route: route.fulfill(body=pages[urlsplit(route.request.url).path]))
    audit(page, *pages)


def test_the_phone_menu(visit, ada):
    page = visit("/accounts/", ada, **PHONE)
    page.get_by_label("Site menu").tap()
    expect(button(page, "Sign out")).to_be_in_viewport()
    assert not problems(page, dict.fromkeys(["light", "dark"], PHONE["viewport"]))


def test_filled_lists(visit, audit, ada):
    rival = Browser.of(LONG_NAME)
    for player in (ada, rival, ada):
        win = player.win(player.start("bulls", "classic"))
    ada.lose(ada.start("bulls", "classic"))
    ada.win(ada.start("mines", "beginner"))
    ada.start("mines", "expert")
    theirs = rival.win(rival.start("bulls", "easy")).get_absolute_url()
    page = visit("/", ada)
    audit(page, "/", "/players/ada/", f"/players/{LONG_NAME}/", "/players/?name=w", f"/players/{LONG_NAME}/report/")
    audit(page, "/leaderboard/bulls/classic/", "/leaderboard/bulls/classic/?by=rate", "/leaderboard/mines/beginner/")
    audit(page, win.get_absolute_url(), theirs, f"{theirs}report/")


def test_challenges_and_dailies(visit, audit, ada):
    pupil = Browser.of(LONG_NAME)
    challenge = ada.challenge("mines", layout=LAYOUT, title="W" * 80)
    attempt = pupil.win(pupil.attempt(challenge))
    audit(visit("/", ada), "/challenges/", challenge.get_absolute_url())
    audit(visit("/"), challenge.get_absolute_url(), attempt.get_absolute_url())

    pupil.get("/daily/")
    Challenge.objects.filter(game_key="mines").exclude(day=None).update(day=timezone.localdate() - timedelta(days=1))
    pupil.win(pupil.attempt(Challenge.objects.get(game_key="bulls")))
    page = visit("/", pupil)
    audit(page, "/daily/", "/challenges/", attempt.get_absolute_url())

    Challenge.objects.update(closes_at=timezone.now() - timedelta(days=1))
    page.goto(challenge.get_absolute_url())
    page.get_by_text("Show the answer").click()
    audit(page)


def test_a_guests_win_and_keeping_it(visit, audit, guest, ada):
    stored = guest.win(guest.start("bulls", "classic"))
    audit(visit(stored.get_absolute_url(), guest))
    guest.force_login(ada.player, "accounts.backends.PlayerBackend")
    page = visit("/games/keep/", guest)
    audit(page)
    follow(button(page, "Record what is ticked"))
    audit(page)


def test_minesweeper_in_play_and_lost(mines, audit):
    game = mines(layout=EVERY_NUMBER)
    for row, col in [(1, 1), (1, 5), (1, 9), (3, 1), (3, 5), (3, 7), (5, 1), (3, 10), (5, 4), (5, 7), (5, 10)]:
        game.open(row, col)
    game.flag(0, 0)
    game.flag(5, 2)
    game.page.get_by_text("Controls").click()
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
    review = f"{game.page.url}review/"
    audit(game.page, review, f"{review}?step=4")


def test_minesweeper_won_and_given_up(mines, audit):
    game = mines()
    game.sweep(game.open)
    audit(game.page)
    game = mines(level="beginner")
    game.give_up()
    audit(game.page)
    audit(game.page, f"{game.page.url}review/")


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
    audit(game.page, f"{game.page.url}review/")


def test_the_reverse_game(visit, audit):
    page = visit("/")
    for query in ["", "length=10&answers=3A7B", "answers=4A0B", "answers=0A0B,0A0B&secret=0925", "answer=9A"]:
        page.goto(f"/bulls/reverse/?{query}")
        audit(page)


def test_lessons(visit, audit):
    tries = ["mines/supposing/?position=1&tried=3,0", "mines/guessing/", "bulls/answers/?position=1&tried=0A0B"]
    audit(visit("/learn/"), "/learn/", "/learn/bulls/places/", *(f"/learn/{each}" for each in tries))
