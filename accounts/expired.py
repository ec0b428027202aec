"""What a browser is told when its sign-in has ended, or when it sends a form from before someone signed in or out."""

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
from common.responses import json_response, wants_json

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
    "due_at": gettext_lazy("Date and time"),
    "closes_at": gettext_lazy("Date and time"),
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
    context = {
        "cause": cause,
        "typed": _typed_text(request),
        "next": _page_of_form(request),
        "after_sign_out": not request.COOKIES.get(cookies.SIGNED_IN),
    }
    return render(request, "accounts/expired_form.html", context, status=403)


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
    return _("You are not signed in now, and that page is from before.")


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
