"""What a browser is told when its sign-in has ended, or when it sends a form from before someone signed in or out."""

import re
from collections import defaultdict

from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts import cookies
from accounts.double_submit import repeat_first_answer
from accounts.models import User
from accounts.visitors import GUEST_KEY
from common.responses import is_navigation, json_response, wants_json

HISTORY_LENGTH = 50  # the pages that a browser keeps for one tab
FORM_ID_LENGTH = 5

# Only these fields are shown again, so a password, a secret or a card's code never is.
TEXT_FIELDS = {
    "name": pgettext_lazy("of a class, a pupil or an account", "Name"),
    "title": gettext_lazy("Title"),
    "pupils": gettext_lazy("Pupils"),
    "number": gettext_lazy("Pupil numbers"),
    "layout": gettext_lazy("Board"),
    "guess": gettext_lazy("Guess"),
    "nickname": gettext_lazy("Your nickname"),
    "username": pgettext_lazy("of a class, a pupil or an account", "Name"),
    "email": gettext_lazy("E-mail address"),
    "reason": gettext_lazy("Reason"),
    "notice": gettext_lazy("Notice on the home page"),
    "opens_at": gettext_lazy("Opens"),
    "due_at": gettext_lazy("Due"),
    "closes_at": gettext_lazy("Closing time"),
}


def sign_in_has_ended(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(cookies.SIGNED_IN)) and not request.user.is_authenticated


def add_notice(request: HttpRequest) -> None:
    link = reverse("accounts:login", query={"next": request.path})
    messages.warning(request, format_html('{} <a href="{}">{}</a>', _why_ended(request), link, _("Sign in")))


def become_guest(request: HttpRequest) -> None:
    """Clear what is left of a sign-in that has ended. Forms in older tabs then fail the CSRF check."""
    guest_key = request.session.get(GUEST_KEY)
    auth.logout(request)
    if guest_key:
        request.session[GUEST_KEY] = guest_key


def refuse_form(request: HttpRequest, *, csrf_passed: bool) -> HttpResponse:
    # The first half of a double click may itself have changed the sign-in.
    if response := repeat_first_answer(request, with_session=csrf_passed):
        return response
    if request.path == reverse("accounts:logout") and not request.COOKIES.get(cookies.SIGNED_IN):
        return redirect(settings.LOGOUT_REDIRECT_URL)
    cause = _why_refused(request)
    if wants_json(request):
        return json_response({"error": cause}, status=403)
    is_resent = _form_id(request) in request.COOKIES.get(cookies.ANSWERED, "")
    context = {"cause": cause, "typed": {} if is_resent else _typed_text(request), "next": _page_of_form(request)}
    return render(request, "accounts/expired_form.html", context, status=403)


def note_answer(request: HttpRequest, response: HttpResponse) -> None:
    """Remember a form that was answered with a page, so that `refuse_form` does not show its text if it comes again.

    With JavaScript off such a form stays in the history, and the next person at this computer can send it with Back.
    """
    if request.method == "POST" and is_navigation(request) and "Location" not in response and _typed_text(request):
        answered = request.COOKIES.get(cookies.ANSWERED, "") + _form_id(request)
        request.COOKIES[cookies.ANSWERED] = re.sub("[^A-Za-z0-9]", "", answered)[-HISTORY_LENGTH * FORM_ID_LENGTH :]


def _form_id(request: HttpRequest) -> str:
    """A CSRF token begins with a random mask, which is new on every page and is no secret."""
    return request.POST.get("csrfmiddlewaretoken", "")[:FORM_ID_LENGTH]


def _why_ended(request: HttpRequest) -> str:
    if player_id := request.session.get(auth.SESSION_KEY):  # Django leaves it there if it finds no active account
        if User.objects.filter(pk=player_id).exists():
            return _("This account is banned. Ask a moderator if you think that is a mistake.")
        return _("The account that was signed in here has been deleted.")
    return _("Your sign-in has ended.")


def _why_refused(request: HttpRequest) -> str:
    if sign_in_has_ended(request):
        return _why_ended(request)
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        return _("This form has expired, or cookies are off. Allow cookies, go back, reload the page and try again.")
    if request.user.is_authenticated:
        return _("Someone has signed in on this browser since that page was opened.")
    return _("You are not signed in any more, so that page is out of date.")


def _typed_text(request: HttpRequest) -> dict[str, str]:
    """By label. Fields that differ only in a number, such as `name-12` and `name-13`, become lines of one text."""
    lines = defaultdict(list)
    for name, value in request.POST.dict().items():
        if (label := TEXT_FIELDS.get(name.partition("-")[0])) and value:
            lines[str(label)].append(str(value))
    return {label: "\n".join(values) for label, values in lines.items()}


def _page_of_form(request: HttpRequest) -> str:
    origin, referrer = request.build_absolute_uri("/"), request.headers.get("Referer", "")
    return "/" + referrer.removeprefix(origin).lstrip("/\\") if referrer.startswith(origin) else request.get_full_path()
