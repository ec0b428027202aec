import pytest
from django.conf import settings

from tests.support import PASSWORD, Browser, form_of, sign_in

NAME = settings.SESSION_COOKIE_NAME


def from_first_release(browser):
    old = Browser()
    old.cookies["sessionid"] = browser.cookies[NAME].value
    return old


@pytest.mark.parametrize(("remember", "max_age"), [("", ""), ("on", 30 * 24 * 3600)])
def test_a_sign_in_under_the_old_name_moves_to_the_new_and_lasts_as_long(guest, ada, remember, max_age):
    guest.post("/accounts/login/", {"username": "ada", "password": PASSWORD, "remember": remember})
    old = from_first_release(guest)
    cookie = old.get("/accounts/").cookies[NAME]
    assert (cookie["max-age"], cookie["httponly"]) == (max_age, True)
    old.cookies["sessionid"] = "another-sites-key"
    assert old.get("/accounts/").status_code == 200


def test_a_guest_keeps_their_games_too(guest):
    game = guest.start("bulls", "easy")
    assert from_first_release(guest).see(game).status_code == 200


def test_signing_out_under_the_old_name_holds(ada):
    old = from_first_release(ada)
    old.post("/accounts/logout/")
    del old.cookies[NAME]
    assert old.get("/accounts/").status_code == 302


def test_another_sites_cookie_is_left_alone(guest, ada):
    guest.cookies["sessionid"] = "another-sites-key"
    for response in (guest.get("/"), sign_in(guest), guest.post("/accounts/logout/")):
        assert "sessionid" not in response.cookies


def test_of_two_csrf_cookies_the_sub_paths_own_counts(db):
    browser = Browser(enforce_csrf_checks=True)
    action, hidden = form_of(browser.get("/"), "/bulls/new/")
    both = f"csrftoken={browser.cookies['csrftoken'].value}; csrftoken={'x' * 32}"
    assert browser.post(action, hidden, headers={"Cookie": both}).status_code == 302
