from datetime import timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.utils import timezone

from accounts.models import RateCounter, User
from games.models import GameSession
from leaderboard.models import Standing
from tests.support import PASSWORD, Browser, alert, text


def sign_in(browser, username="ada", password=PASSWORD, address="127.0.0.1", **fields):
    data = {"username": username, "password": password, **fields}
    return browser.post("/accounts/login/", data, REMOTE_ADDR=address)


def tries_from_address():
    return RateCounter.objects.filter(key__startswith="sign-ins:")


def test_a_sign_in_ends_with_the_browser(guest, ada):
    assert sign_in(guest).cookies[settings.SESSION_COOKIE_NAME]["max-age"] == ""


def test_a_remembered_sign_in_lasts_thirty_days(guest, ada):
    assert sign_in(guest, remember="on").cookies[settings.SESSION_COOKIE_NAME]["max-age"] == 30 * 24 * 3600


def test_a_name_pasted_with_an_invisible_mark_signs_in(guest, ada):
    assert sign_in(guest, "\u200eada").status_code == 302


def test_a_wrong_password_is_refused(guest, ada):
    response = sign_in(guest, password="wrong")
    assert (response.status_code, alert(response)) == (400, "That name and password do not match.")


def test_only_the_right_password_learns_of_a_ban(guest, ada):
    User.objects.update(is_active=False)
    assert "banned" not in alert(sign_in(guest, password="wrong"))
    assert "banned" in alert(sign_in(guest))
    assert ada.get("/accounts/").status_code == 302


def test_signing_out_takes_a_post(ada):
    ada.get("/accounts/logout/")
    assert ada.get("/accounts/").status_code == 200
    ada.post("/accounts/logout/")
    assert ada.get("/accounts/").status_code == 302


def test_ten_wrong_passwords_lock_that_name_in_that_browser_only(guest, ada, bo):
    for name in ("ada", "ADA") * 6:
        sign_in(guest, name, "wrong")
    assert tries_from_address().get().count == 10  # a locked browser uses up no more of its school's
    locked = sign_in(guest)
    assert locked.status_code == 400
    assert "Try again in 5 minutes" in alert(locked)
    assert sign_in(guest, "bo").status_code == 302
    assert sign_in(Browser()).status_code == 302


def test_a_guesser_who_drops_cookies_gets_fifty_tries_from_an_address(ada, bo):
    sign_in(Browser(), password="wrong")
    tries_from_address().update(count=49)
    assert "do not match" in alert(sign_in(Browser(), password="wrong"))
    assert "Try again in 5 minutes" in alert(sign_in(Browser()))
    assert sign_in(Browser(), "bo").status_code == sign_in(Browser(), address="127.0.0.2").status_code == 302


def test_what_was_typed_for_a_name_is_not_stored_because_it_may_be_a_password(guest):
    sign_in(guest, "hunter2")
    stored = [*AccessAttempt.objects.values(), *RateCounter.objects.values()]
    assert (len(stored), "hunter2" in str(stored)) == (2, False)


def test_right_passwords_never_lock_a_name(ada):
    sign_in(Browser(), password="wrong")
    tries_from_address().update(count=49)
    assert {sign_in(Browser()).status_code for _ in range(2)} == {302}
    assert not tries_from_address().exists()


def test_the_lock_ends_after_five_minutes_whatever_is_tried_meanwhile(guest, ada, time_machine):
    time_machine.move_to(timezone.now())
    for _ in range(10):
        sign_in(guest, password="wrong")
    time_machine.shift(timedelta(minutes=4))
    assert sign_in(guest).status_code == 400
    time_machine.shift(timedelta(seconds=65))
    assert sign_in(guest).status_code == 302


def test_a_new_password_keeps_this_browser_signed_in_and_signs_the_others_out(guest, ada):
    sign_in(guest)
    new = {"new_password1": "another one 77", "new_password2": "another one 77"}
    assert ada.post("/accounts/password/", {"old_password": "wrong", **new}).status_code == 400
    assert ada.post("/accounts/password/", {"old_password": PASSWORD, **new}).status_code == 302
    assert (ada.get("/accounts/").status_code, guest.get("/accounts/").status_code) == (200, 302)
    assert sign_in(guest, password="another one 77").status_code == 302


def test_without_smtp_the_reset_page_says_to_ask_an_administrator(guest):
    assert "Ask an administrator" in text(guest.get("/accounts/reset/"))


def test_an_email_address_is_saved_only_with_the_password(ada):
    assert ada.post("/accounts/email/", {"email": "ada@example.org", "password": "wrong"}).status_code == 400
    assert User.objects.get().email == ""
    ada.post("/accounts/email/", {"email": "ada@example.org", "password": PASSWORD})
    assert User.objects.get().email == "ada@example.org"


def test_deleting_an_account_takes_the_password_and_spares_other_players_attempts(ada, bo):
    ada.win(ada.start("bulls", "classic"))
    attempt = bo.win(bo.attempt(ada.challenge("bulls", "easy")))

    assert alert(ada.post("/accounts/delete/", {"password": "wrong"})) == "That is not your password."
    assert ada.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302

    assert bo.get("/players/ada/").status_code == 404
    assert list(GameSession.objects.all()) == [attempt]
    assert not Standing.objects.exists()
    assert "Your rank: 1" in text(bo.get(attempt.entry.challenge.get_absolute_url()))
