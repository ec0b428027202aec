"""A form from before someone signed in or out does nothing, says why, and shows what was typed."""

import re
from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from accounts.models import User
from classes.models import SchoolClass
from games.models import GameSession
from tests.classes.support import at, make_class
from tests.examples import AREAS, name_of
from tests.support import JSON, PASSWORD, Browser, alert, form_of, text

NAMES = "\n".join(f"李明 {number}" for number in range(200))
NEW = "/classes/new/"


def submit(browser, path, words, **fields):
    action, hidden = form_of(browser.get(path), words)
    return browser.post(action, hidden | fields)


def sign_in(browser, username="ada"):
    assert submit(browser, "/accounts/login/", 'name="username"', username=username, password=PASSWORD).url


def sign_out(browser):
    submit(browser, "/", "Sign out")


def lose_cookie(browser):
    del browser.cookies[settings.SESSION_COOKIE_NAME]


def change_password(browser):
    browser.player.set_password("another one 77")
    browser.player.save()


ENDINGS = {
    "closed browser": (lose_cookie, "Your sign-in has ended"),
    "new password": (change_password, "Your sign-in has ended"),
    "ban": (lambda browser: User.objects.update(is_active=False), "This account is banned"),
    "deletion": (lambda browser: browser.player.delete(), "has been deleted"),
    "sign-out in another tab": (sign_out, "You are not signed in"),
    "a page loaded since": (lambda browser: lose_cookie(browser) or browser.get("/"), "You are not signed in"),
}


@pytest.fixture
def ada(ada):
    ada.handler.enforce_csrf_checks = True
    return ada


def send_too_late(browser, path, words, meanwhile=lose_cookie, **fields):
    action, hidden = form_of(browser.get(path), words)
    meanwhile(browser)
    return browser.post(action, hidden | fields, headers={"Referer": f"http://testserver{path}"})


def typed(page):
    return re.findall(r"readonly>(.*?)</textarea>", page.text, re.DOTALL)


@pytest.mark.parametrize(("end", "cause"), ENDINGS.values(), ids=ENDINGS)
def test_a_page_whose_sign_in_has_ended_starts_no_guests_game(ada, end, cause):
    page = send_too_late(ada, "/", "/bulls/new/", end)
    assert (page.status_code, cause in alert(page)) == (403, True)
    assert 'href="/accounts/login/?next=/"' in page.text
    assert not GameSession.objects.exists()
    assert submit(ada, "/", "/bulls/new/").status_code == 302
    assert GameSession.objects.get().as_guest


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_nor_does_anything_else(db, clock, area):
    late = Browser.of("late")
    late.get("/")
    lose_cookie(late)
    ways_in = ("/accounts/log", "/accounts/re", "/card/", "/classes/sign-in/", "/language/")
    paths = {each.path for each in area(clock) if each.method == "POST" and not each.path.startswith(ways_in)}
    paths = {path for path in paths if not re.match("/setup/.+", path)}  # a set-up link is a way in too
    assert {alert(late.post(path)) for path in paths} == {"Your sign-in has ended."}


def test_a_script_is_told_too_and_its_polling_does_not_use_up_the_notice(ada):
    ada.get("/")
    lose_cookie(ada)
    ada.get("/", headers={"Accept": "*/*"})
    reply = ada.post("/bulls/new/", headers=JSON | {"X-CSRFToken": ada.cookies["csrftoken"].value})
    assert (reply.status_code, reply.json()) == (403, {"error": "Your sign-in has ended."})
    assert 'Your sign-in has ended. <a href="/accounts/login/?next=%2Flearn%2F">' in ada.get("/learn/").text
    assert "has ended" not in text(ada.get("/learn/"))


def test_the_next_pupils_card_is_not_greeted_with_the_last_ones_notice(ada):
    ada.get("/")
    lose_cookie(ada)
    assert "has ended" not in text(ada.get("/card/")) + text(ada.get("/"))


def test_signing_in_changes_the_csrf_token(ada):
    browser = Browser(enforce_csrf_checks=True)
    page = send_too_late(browser, "/mines/new/", 'name="layout"', sign_in, layout="*.\n..")
    assert (page.status_code, typed(page)) == (403, ["*.\n.."])
    assert "Someone has signed in" in alert(page)
    assert 'href="/mines/new/">Open the page again' in page.text


def test_200_pasted_names_are_shown_and_not_stored(ada):
    page = send_too_late(ada, NEW, "pupils_file", name="<Tigers>", pupils=NAMES)
    assert typed(page) == ["&lt;Tigers&gt;", NAMES]
    assert "no-store" in page["Cache-Control"]
    assert 'href="/accounts/login/?next=/classes/new/"' in page.text
    sign_in(ada)
    assert "李明" not in ada.get(NEW).text
    assert not SchoolClass.objects.exists()


def test_a_class_list_does_not_go_to_the_teacher_who_signed_in_meanwhile(ada, bo):
    page = send_too_late(ada, NEW, "pupils_file", lambda browser: sign_in(browser, "bo"), name="Lions", pupils="Zoë")
    assert typed(page) == ["Lions", "Zoë"]
    assert not SchoolClass.objects.exists()


@pytest.mark.parametrize(
    "next_person", [sign_out, lose_cookie, lambda browser: sign_in(browser, "bo")], ids=["sign-out", "idle", "sign-in"]
)
def test_a_form_that_back_sends_again_shows_its_text_to_nobody(ada, bo, next_person):
    action, hidden = form_of(ada.get(NEW), "pupils_file")
    form = hidden | {"name": "Lions", "pupils": "Zoë"}
    assert "Zoë" in ada.post(action, form).text
    next_person(ada)
    again = ada.post(action, form)
    assert (again.status_code, "Zoë" in again.text) == (403, False)


def test_the_text_of_an_expired_form_is_shown_only_once(ada):
    action, hidden = form_of(ada.get(NEW), "pupils_file")
    sign_out(ada)
    assert [typed(ada.post(action, hidden | {"pupils": "Zoë"})) for _ in range(2)] == [["Zoë"], []]


def test_a_notice_and_a_time_of_opening_are_shown_too(ada):
    fields = {"notice": "No club on Friday", "opens_at": "2031-03-01T09:00", "due_at": "2031-03-08T09:00"}
    assert typed(send_too_late(ada, NEW, "pupils_file", **fields)) == list(fields.values())


def test_edited_names_are_shown_together(db):
    teacher = Browser.of("teacher")
    tigers = make_class(teacher)
    fields = {f"name-{pupil.pk}": f"{pupil.name}!" for pupil in tigers.pupils.order_by("pk")}
    assert typed(send_too_late(teacher, at(tigers, "pupils/"), "name-fields", **fields)) == ["Li Ming!\nMia Chen!"]


def test_a_password_a_secret_and_a_cards_code_are_never_shown(ada):
    names = ["password", "old_password", "new_password1", "password2", "again", "secret", "code"]
    page = send_too_late(ada, "/accounts/email/", 'name="email"', email="a@example.org", **dict.fromkeys(names, "hush"))
    assert (typed(page), "hush" in page.text) == (["a@example.org"], False)


def test_signing_out_or_in_works_on_a_page_whose_sign_in_has_ended(ada):
    assert send_too_late(ada, "/", "Sign out").url == "/"
    assert "has ended" not in text(ada.get("/"))
    sign_in(ada)
    assert send_too_late(ada, "/", "Sign out", sign_out).url == "/"
    sign_in(ada)
    assert send_too_late(ada, "/accounts/login/", 'name="username"', username="ada", password=PASSWORD).url == "/"


def test_sign_out_in_a_tab_from_an_earlier_sign_in_does_not_claim_to_have_worked(ada):
    page = send_too_late(ada, "/", "Sign out", sign_in)
    assert ("Nothing was done" in text(page), page.context["user"]) == (True, ada.player)


def test_a_form_from_another_origin_is_refused_even_with_the_token(ada):
    action, hidden = form_of(ada.get("/"), "Sign out")
    assert ada.post(action, hidden, headers={"Origin": "http://testserver:8001"}).status_code == 403


def test_a_win_as_a_guest_after_the_account_was_deleted_elsewhere_is_offered(db, time_machine):
    time_machine.move_to(timezone.now())
    phone, laptop = Browser.of("ada"), Browser()
    sign_in(laptop)
    laptop.post("/accounts/delete/", {"password": PASSWORD})
    assert "has been deleted" in text(phone.get("/"))
    game = phone.win(phone.start("bulls", "easy"))
    time_machine.shift(timedelta(hours=3))
    phone.post("/accounts/register/", {"username": "mei", "password1": PASSWORD, "password2": PASSWORD})
    assert phone.get("/games/keep/").context["games"] == [game]
