from django.conf import settings

from tests.support import Browser, form_of, sign_in


def test_a_session_under_djangos_default_cookie_name_is_not_read(ada, guest):
    guest.cookies["sessionid"] = ada.cookies[settings.SESSION_COOKIE_NAME].value
    assert guest.get("/accounts/").status_code == 302


def test_another_sites_cookie_is_left_alone(guest, ada):
    guest.cookies["sessionid"] = "another-sites-key"
    for response in (guest.get("/"), sign_in(guest), guest.post("/accounts/logout/")):
        assert "sessionid" not in response.cookies


def test_of_two_csrf_cookies_the_sub_paths_own_counts(db):
    browser = Browser(enforce_csrf_checks=True)
    action, hidden = form_of(browser.get("/"), "/bulls/new/")
    both = f"csrftoken={browser.cookies['csrftoken'].value}; csrftoken={'x' * 32}"
    assert browser.post(action, hidden, headers={"Cookie": both}).status_code == 302
