"""Keeps a sign-in alive while it is used, and makes sure that its end never passes unnoticed."""

import re
from collections.abc import Callable

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import get_random_string

from accounts import cookies, expired
from accounts.sessions import keep_alive
from common.responses import is_navigation

BROWSER_ID = re.compile("[A-Za-z0-9]{16}")


class SignInMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        received = dict(request.COOKIES)
        if not BROWSER_ID.fullmatch(received.get(cookies.BROWSER, "")):
            request.COOKIES[cookies.BROWSER] = get_random_string(16)
        _note_sign_in(request)
        if request.user.is_authenticated and (request.method == "POST" or is_navigation(request)):
            keep_alive(request)  # not for a poll: a forgotten tab is idle

        response = self.get_response(request)

        _note_sign_in(request)
        if request.COOKIES.get(cookies.SIGNED_IN):
            add_never_cache_headers(response)  # or Back would show the page to the next person at this computer
        expired.note_answer(request, response)
        _send_cookies(request, response, received)
        return response

    def process_view(self, request: HttpRequest, view: object, *arguments: object) -> HttpResponse | None:
        """Deal with a sign-in that has ended. Views marked `login_not_required`, such as Sign in, need no notice."""
        if not expired.sign_in_has_ended(request):
            return None
        needs_notice = getattr(view, "login_required", True)
        if request.method == "POST" and needs_notice:
            return expired.refuse_form(request, csrf_passed=True)
        if request.method == "GET" and is_navigation(request):
            if needs_notice:
                expired.add_notice(request)
            expired.become_guest(request)
        return None


def _note_sign_in(request: HttpRequest) -> None:
    if auth.SESSION_KEY in request.session:
        request.COOKIES[cookies.SIGNED_IN] = "1"


def _send_cookies(request: HttpRequest, response: HttpResponse, received: dict[str, str]) -> None:
    path, secure = settings.SESSION_COOKIE_PATH, settings.SESSION_COOKIE_SECURE
    for name in (cookies.BROWSER, cookies.SIGNED_IN, cookies.ANSWERED, cookies.CONTROLS):
        value = request.COOKIES.get(name, "")
        if value == received.get(name, ""):
            continue
        if value:
            response.set_cookie(name, value, cookies.MAX_AGE, path=path, secure=secure, httponly=True, samesite="Lax")
        else:
            response.delete_cookie(name, path=path, samesite="Lax")
