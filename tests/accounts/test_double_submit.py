"""A form that is sent twice acts once, and ends on the first one's result."""

from copy import deepcopy
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts import double_submit
from accounts.models import RateCounter, Submission
from challenges.models import Challenge
from games.models import GameSession
from puzzlesite.housekeeping import clear_old
from tests.bad_input.sweep import undone
from tests.classes.support import make_class
from tests.examples import AREAS, name_of
from tests.support import PASSWORD, Browser, alert, form_of, text

NEW_PASSWORD = {"old_password": PASSWORD, "new_password1": "another one 77", "new_password2": "another one 77"}


@pytest.fixture(params=["first answer dropped", "first answer read"])
def double_click(request):
    def send(browser, path, words, **fields):
        browser.handler.enforce_csrf_checks = True
        action, hidden = form_of(browser.get(path), words)
        before = deepcopy(browser.cookies)
        browser.post(action, hidden | fields)
        if request.param == "first answer dropped":
            browser.cookies = before
        return browser.post(action, hidden | fields, follow=True)

    return send


def test_signing_in_keeps_the_guests_win(double_click, guest, ada):
    game = guest.win(guest.start("bulls", "easy"))
    page = double_click(guest, "/accounts/login/?next=/games/keep/", "username", username="ada", password=PASSWORD)
    assert (page.context["user"], page.context["games"]) == (ada.player, [game])


def test_registering_signs_in_and_keeps_the_guests_win(double_click, guest):
    game = guest.win(guest.start("bulls", "easy"))
    fields = {"username": "mei", "password1": PASSWORD, "password2": PASSWORD, "next": "/games/keep/"}
    page = double_click(guest, "/accounts/register/", "username", **fields)
    assert (page.context["user"].username, page.context["games"]) == ("mei", [game])


def test_a_new_guest_gets_one_game_and_owns_it(double_click, guest):
    assert double_click(guest, "/", "/bulls/new/").context["game"] == GameSession.objects.get()


def test_a_card_signs_in(double_click, guest, ada):
    pupil = make_class(ada).pupils.first()
    assert double_click(guest, "/card/", 'name="code"', code=pupil.code).context["user"] == pupil.player


def test_signing_out_says_nothing_alarming(double_click, ada):
    page = double_click(ada, "/", "Sign out")
    assert (page.status_code, page.context["user"].is_authenticated, "has ended" in text(page)) == (200, False, False)


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_a_second_copy_of_any_form_gets_the_same_answer_and_stores_nothing(db, clock, area):
    def send(browser, path, fields):
        uploads = {name: SimpleUploadedFile(*value) for name, value in fields.items() if isinstance(value, tuple)}
        response = browser.post(path, fields | uploads | {"csrfmiddlewaretoken": "t" * 64})
        rows = {model: model.objects.count() for model in apps.get_models() if model not in (Session, RateCounter)}
        return response.status_code, response.get("Location"), rows, len(mail.outbox)

    harmed = []
    for browser, method, path, fields, _status in area(clock):
        if method == "POST":
            with undone(browser):
                browser.get("/accounts/")  # for the cookies that any page sets
                before = deepcopy(browser.cookies)
                first = send(browser, path, fields)
                browser.cookies = before
                if send(browser, path, fields) != first:
                    harmed.append(path)
    assert harmed == []


def test_a_program_that_repeats_a_token_is_always_acted_on(making):
    assert making(headers={"Accept": "*/*"}).url != making(headers={"Accept": "*/*"}).url


def test_one_challenge_is_made(double_click, ada):
    page = double_click(ada, "/bulls/new/?challenge=on", "Make the challenge", level="easy")
    assert page.context["challenge"] == Challenge.objects.get()


def test_a_new_password_is_confirmed_once_and_stays_signed_in(double_click, ada):
    page = double_click(ada, "/accounts/password/", "old_password", **NEW_PASSWORD)
    assert (text(page).count("Your password is changed."), page.context["user"]) == (1, ada.player)


def test_a_deleted_account_is_told_so(double_click, ada):
    page = double_click(ada, "/accounts/delete/", "Delete my account", password=PASSWORD)
    assert "Your account and all its games are deleted." in text(page)
    assert "has ended" not in text(page)
    assert not page.context["user"].is_authenticated


@pytest.fixture
def making(ada):
    action, hidden = form_of(ada.get("/mines/new/?challenge=on"), "Make the challenge")
    return lambda headers=None, **fields: ada.post(action, hidden | {"level": "beginner"} | fields, headers=headers)


def test_other_words_or_another_file_make_another_form(making):
    for title, board in [("a", b"*.\n.."), ("a", b"*.\n.."), ("b", b"*.\n.."), ("b", b".*\n..")]:
        assert making(level="custom", title=title, layout_file=SimpleUploadedFile("a.txt", board)).status_code == 302
    assert Challenge.objects.count() == 3


def test_a_refused_form_is_read_again(making):
    assert alert(making(closes_at="soon")) == alert(making(closes_at="soon")) != ""


def test_a_form_counts_again_after_half_a_minute_and_is_then_cleared(making, time_machine):
    time_machine.move_to(timezone.now())
    first = making().url
    time_machine.shift(timedelta(seconds=31))
    assert making().url != first
    time_machine.shift(timedelta(seconds=31))
    assert clear_old()["sent forms"] == 1


def test_a_form_whose_server_died_is_taken_over(making, time_machine, monkeypatch):
    time_machine.move_to(timezone.now())
    first = making().url
    Submission.objects.update(location="")
    monkeypatch.setattr(double_submit.time, "sleep", lambda seconds: time_machine.shift(timedelta(seconds=10)))
    assert making().url != first


def test_another_browser_that_sends_the_same_form_gets_no_sign_in(guest, ada):
    action, hidden = form_of(guest.get("/accounts/login/"), "username")
    fields = hidden | {"username": "ada", "password": PASSWORD}
    guest.post(action, fields)
    other = Browser(enforce_csrf_checks=True)
    other.get("/")
    other.post(action, fields)
    assert not other.get("/").context["user"].is_authenticated
