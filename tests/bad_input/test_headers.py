from http.cookies import SimpleCookie

import pytest
from django.conf import settings

from accounts.cookies import BROWSER, SIGNED_IN
from tests.bad_input.values import NASTY
from tests.support import Browser


def as_sent(value):
    """WSGI hands a header's bytes over as Latin-1."""
    return value.encode().decode("latin-1")


@pytest.mark.parametrize(
    "cookie",
    [
        pytest.param(settings.SESSION_COOKIE_NAME, id="session"),
        pytest.param(BROWSER, id="browser"),
        pytest.param(SIGNED_IN, id="signed in"),
        "csrftoken",
        "django_language",
        "messages",
    ],
)
def test_no_cookie_gives_a_500(guest, cookie):
    for value in NASTY:
        # Control characters go as octal escapes, which Django decodes. It looks up no session key that is shorter.
        _value, quoted = SimpleCookie().value_encode(as_sent(value) + "x" * 8)
        assert guest.get("/", headers={"Cookie": f"{cookie}={quoted}"}).status_code == 200


@pytest.mark.parametrize(
    "header", ["Accept", "Accept-Encoding", "Accept-Language", "Host", "Origin", "Referer", "User-Agent", "X-CSRFToken"]
)
def test_no_header_gives_a_500(db, header):
    browser = Browser(enforce_csrf_checks=True)
    token = browser.get("/accounts/login/").cookies["csrftoken"].value
    form = {"csrfmiddlewaretoken": token, "username": "nobody", "password": "wrong", "language": "en"}
    for value in filter(str.isprintable, NASTY):  # the server refuses a control character before Django sees it
        for path in ("/accounts/login/", "/language/"):
            assert browser.post(path, form, headers={header: as_sent(value)}).status_code < 500
