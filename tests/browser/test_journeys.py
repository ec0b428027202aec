"""Whole errands across the site, in both languages."""

import csv

import pytest
from django.utils import translation
from django.utils.translation import gettext as _
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, NO_SCRIPT, PHONE, BullsPage, button, follow, link
from tests.support import PASSWORD, wrong_guesses

LOCALES = {"en": "en-GB", "zh-hans": "zh-CN"}


@pytest.fixture(params=LOCALES)
def locale(request):
    """The browser's language. The test looks its texts up in the same one."""
    with translation.override(request.param):
        yield LOCALES[request.param]


def register(page, username):
    for name, value in {"username": username, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.locator(f"[name={name}]").fill(value)
    follow(button(page, _("Register")))


def win(page, guesses):
    game = BullsPage(page)
    for guess in [*wrong_guesses(game.stored, guesses - 1), game.stored.code.secret]:
        game.type(guess)
    expect(game.outcome).to_contain_text(_("Congratulations, you got it!"))


def test_a_guest_wins_registers_confirms_and_finds_their_row_marked(visit, locale, ada):
    with translation.override("en"):  # the test client would leave its own language active
        ada.win(ada.start("bulls", "classic"), guesses=4)
    page = visit("/", locale=locale)
    follow(page.locator("#play-bulls"))
    win(page, 6)
    follow(link(page, _("Yes, record it")))
    register(page, "小明")
    follow(button(page, _("Record what is ticked")))
    expect(page.locator("tbody tr")).to_contain_text(["ada", "小明"])
    expect(page.locator("tr[aria-current]")).to_contain_text("小明")


def test_a_teacher_sets_a_challenge_and_reads_the_results_of_pupils_who_register_from_its_link(visit, locale):
    teacher = visit("/accounts/register/", locale=locale)
    register(teacher, "王老师")
    follow(teacher.get_by_role("navigation").get_by_role("link", name=_("Play together")))
    follow(teacher.get_by_role("link", name=_("A friend, later")))
    teacher.get_by_text(_("More options")).click()
    teacher.locator("[name=title]").fill("三年二班 Friday")
    follow(button(teacher, _("Make the challenge")))
    address = teacher.get_by_label(_("Link to share")).input_value()

    for name, device, guesses in [("小红", PHONE, 5), ("Zoë", DESKTOP, 4), ("dawdler", NO_SCRIPT, None)]:
        pupil = visit(address, locale=locale, **device)
        follow(link(pupil, _("Register")))
        register(pupil, name)
        follow(button(pupil, _("Start my attempt")))
        if guesses:
            win(pupil, guesses)

    teacher.reload()
    expect(teacher.get_by_role("heading", level=1)).to_have_text("三年二班 Friday")
    expect(teacher.locator("tbody tr")).to_contain_text(["Zoë", "小红"])
    with teacher.expect_download() as download:
        link(teacher, _("Download results (CSV)")).click()
    rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row[:4] for row in rows] == [
        [_("Rank"), _("Player"), _("Result"), _("Moves")],
        ["1", "Zoë", _("Won"), "4"],
        ["2", "小红", _("Won"), "5"],
        ["", "dawdler", _("In play"), "0"],
    ]


def test_ending_an_only_attempt_and_closing_a_challenge_each_ask_first(visit, ada):
    challenge = ada.challenge("bulls", "easy")
    game = BullsPage(visit(ada.attempt(challenge).get_absolute_url(), ada, **PHONE, **NO_SCRIPT))
    game.ask("Give up")
    game.expect_status("playing")
    follow(button(game.page, "Yes, end my only attempt"))
    game.expect_status("gave_up")

    follow(link(game.page, "Results"))
    game.page.get_by_text("Close or delete").click()
    game.page.get_by_text("Close now").click()
    follow(button(game.page, "Yes, close it for good"))
    expect(button(game.page, "Practise")).to_be_visible()
