"""Keeps this site's cookies apart from those of another on the same host."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.cookie import parse_cookie

from accounts.sessions import SessionStore

# The session cookie's name in release 1.0, and in most other Django sites.
COMMON_NAME = "sessionid"


class OwnCookiesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Of two cookies with one name, the first is our sub-path's and the last is the host's. Django takes the last.
        cookies = request.META.get("HTTP_COOKIE", "").split(";")
        request.COOKIES = parse_cookie(";".join(reversed(cookies)))

        old_key = settings.SESSION_COOKIE_NAME not in request.COOKIES and request.COOKIES.get(COMMON_NAME)
        if not old_key or not (session := SessionStore(old_key)).load():
            return self.get_response(request)
        request.COOKIES[settings.SESSION_COOKIE_NAME] = old_key
        response = self.get_response(request)
        if settings.SESSION_COOKIE_NAME not in response.cookies:
            response.set_cookie(
                settings.SESSION_COOKIE_NAME,
                old_key,
                max_age=None if session.get_expire_at_browser_close() else session.get_expiry_age(),
                path=settings.SESSION_COOKIE_PATH,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
