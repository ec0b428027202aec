"""What was typed in a form outlasts the sign-in, for its author alone."""

from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from accounts import unsent
from accounts.models import UnsentForm
from classes.models import SchoolClass
from puzzlesite.housekeeping import clear_old
from tests.classes.support import at, make_class
from tests.support import PASSWORD, Browser, form_of, sign_in, text

NAMES = "\n".join(f"李明 {number}" for number in range(200))
NEW = "/classes/new/"


def send_too_late(browser, path, words, meanwhile=None, **fields):
    action, hidden = form_of(browser.get(path), words)
    del browser.cookies[settings.SESSION_COOKIE_NAME]
    if meanwhile:
        meanwhile()
    action = path if action == path.partition("?")[0] else action
    return browser.post(action, hidden | fields, headers={"Referer": f"http://testserver{path}"}, follow=True)


def come_back(browser, page, username="ada"):
    action, hidden = form_of(page, 'name="username"')
    return browser.post(action, hidden | {"username": username, "password": PASSWORD}, follow=True)


@pytest.fixture
def asked(ada):
    return send_too_late(ada, NEW, "pupils_file", name="Tigers", pupils=NAMES)


def test_200_pasted_names_are_back_after_signing_in_and_go_once_they_are_sent(ada, asked):
    assert "kept for an hour" in text(asked)
    assert "李明" not in asked.text
    page = come_back(ada, asked)
    assert ("Here is what you typed" in text(page), NAMES in page.text, 'value="Tigers"' in page.text) == (True,) * 3
    assert NAMES in ada.get(NEW).text
    assert not SchoolClass.objects.exists()
    make_class(ada, NAMES)
    assert not UnsentForm.objects.exists()


def test_the_next_person_at_that_computer_gets_nothing(ada, bo, asked):
    assert "李明" not in come_back(ada, asked, "bo").text
    sign_in(ada)
    assert NAMES in ada.get(NEW).text


def test_nor_does_another_browser_or_another_form(ada, asked):
    elsewhere = Browser()
    sign_in(elsewhere)
    sign_in(ada)
    assert "李明" not in elsewhere.get(NEW).text
    assert "Here is what" not in text(ada.get("/accounts/delete/"))


def test_it_lasts_an_hour(ada, asked, time_machine):
    time_machine.move_to(timezone.now() + timedelta(minutes=61))
    assert "李明" not in come_back(ada, asked).text
    assert clear_old()["unsent forms"] == 1


def test_it_goes_with_the_account(ada, asked):
    ada.player.delete()
    assert not UnsentForm.objects.exists()


def test_a_password_is_never_kept(ada):
    passwords = {"old_password": PASSWORD, "new_password1": "another one 77", "new_password2": "another one 77"}
    assert "kept" not in text(send_too_late(ada, "/accounts/password/", "old_password", **passwords))
    sign_in(ada)
    send_too_late(ada, "/accounts/email/", 'name="email"', email="ada@example.org", password=PASSWORD)
    assert UnsentForm.objects.get().fields == "email=ada%40example.org"


@pytest.mark.parametrize("form_id", ["", "1", "1.x:y", "１:\0"])
def test_a_form_that_the_site_did_not_sign_is_not_kept(ada, guest, form_id):
    assert guest.post(NEW, {"form_id": form_id, "name": "Tigers"}).status_code == 302
    assert not UnsentForm.objects.exists()


def test_one_account_keeps_only_so_many(ada, asked):
    unsent.FORMS.spend(ada.player.pk, unsent.FORMS.most - 1)
    sign_in(ada)
    assert "kept" not in text(send_too_late(ada, NEW, "pupils_file", name="Lions"))


def test_a_teacher_who_tried_a_card_in_another_tab_loses_nothing(ada):
    tigers = make_class(ada)

    def try_a_card():
        ada.post("/classes/sign-in/", {"code": tigers.pupils.first().code})

    page = send_too_late(ada, at(tigers, "pupils/add/"), "pupils_file", try_a_card, pupils="Zoë")
    assert "Another account is now signed in" in text(page)
    assert "Zoë</textarea>" in come_back(ada, page).text


def test_a_class_list_does_not_go_to_the_teacher_who_signed_in_meanwhile(ada, bo):
    page = send_too_late(ada, NEW, "pupils_file", lambda: ada.force_login(bo.player), name="Lions", pupils="Zoë")
    assert "Another account is now signed in" in text(page)
    assert not SchoolClass.objects.exists()
    assert "Zoë</textarea>" in come_back(ada, page).text


def test_edited_names_come_back(ada):
    tigers = make_class(ada)
    page = send_too_late(ada, at(tigers, "pupils/"), "name-fields", **{f"name-{tigers.pupils.first().pk}": "Zoë"})
    assert [row.name for row in come_back(ada, page).context["rows"]] == ["Zoë", "Mia Chen"]
    assert tigers.pupils.first().name == "Li Ming"


def test_an_assignment_comes_back_with_its_choices(ada):
    path = at(make_class(ada), "assign/?kind=puzzle&game=mines")
    fields = {"level": "custom", "layout": "*.\n..", "due_at": "2031-01-02T08:30"}
    page = come_back(ada, send_too_late(ada, path, "due_at", **fields))
    form, terms = page.context["form"], page.context["terms"]
    assert (form["level"].value(), form["layout"].value(), form["no_guess"].value()) == ("custom", "*.\n..", False)
    assert terms["due_at"].value() == "2031-01-02T08:30"


def test_so_does_a_challenge(ada):
    page = send_too_late(ada, "/bulls/new/?challenge=on", "Make the challenge", level="easy", title="Friday")
    assert 'value="Friday"' in come_back(ada, page).text


def test_so_does_a_moderators_reason(bo):
    root = Browser.of("ada", is_staff=True, is_superuser=True)
    page = send_too_late(root, f"/admin/accounts/user/{bo.player.pk}/ban/", 'name="reason"', reason="Sent spam")
    assert "Sent spam" in come_back(root, page).text
