"""A way on for a browser that reopens a form's address, or whose sign-in has ended."""

from collections.abc import Callable
from functools import wraps
from pathlib import PurePosixPath
from urllib.parse import parse_qs, unquote, urlsplit

from django.contrib import auth, messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import get_script_prefix, is_valid_path
from django.utils.encoding import escape_uri_path
from django.utils.translation import gettext as _

from accounts import form_ids, unsent
from accounts.models import User
from common.responses import json_response, wants_json


class SignedOut(Http404):
    """What was asked for is an account's own, and this browser is not signed in."""


class DeadEndMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if response.status_code == 405:
            return _wrong_method(request, response["Allow"])
        if request.method == "POST" and _asks_to_sign_in(request, response):
            messages.error(request, _("You are not signed in, so nothing was changed. Sign in, then try again."))
            return _to_sign_in(request)
        if request.method == "POST" and response.status_code in (403, 404) and _is_anothers_form(request):
            messages.error(request, _("Another account is now signed in, so nothing was changed. Sign in again."))
            return _to_sign_in(request)
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Http404) or wants_json(request) or request.user.is_authenticated:
            return None
        # The session still names an account that was banned or deleted.
        player_id = request.session.get(auth.SESSION_KEY)
        deleted = player_id and not User.objects.filter(pk=player_id).exists()
        if deleted:
            request.session.flush()  # so that it is said once, and not to the next person here
        elif not (player_id or isinstance(exception, SignedOut)):
            return None
        context = {"deleted": deleted, "banned": player_id and not deleted}
        return render(request, "accounts/signed_out.html", context, status=404)


def unless_signed_out(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a form that guests may send too: a player whose sign-in has ended must not act as a guest unawares."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: object) -> HttpResponse:
        if form_ids.author(request) and not request.user.is_authenticated:
            return redirect_to_login(request.get_full_path())
        return view(request, **kwargs)

    return checked


def only_its_author(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a form whose result would otherwise belong to whoever has signed in since it was opened."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: object) -> HttpResponse:
        if _is_anothers_form(request):
            raise PermissionDenied
        return view(request, **kwargs)

    return checked


def _wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    refusal = _("The request could not be read. Go back and try again.")
    if wants_json(request):
        response: HttpResponse = json_response({"error": refusal}, status=405)
    elif request.method == "GET":
        return HttpResponseRedirect(_page_above(request))
    else:
        response = render(request, "400.html", {"refusal": refusal}, status=405)
    response["Allow"] = allowed
    return response


def _page_above(request: HttpRequest) -> str:
    """`/games/x/` for `/games/x/move/`."""
    above = (f"{parent}/" for parent in PurePosixPath(request.path_info).parents)
    # Only named routes are pages: the admin has one that catches every address.
    pages = (path for path in above if (match := is_valid_path(path)) and match.url_name)
    return get_script_prefix() + escape_uri_path(next(pages, "/"))[1:]


def _asks_to_sign_in(request: HttpRequest, response: HttpResponse) -> bool:
    """As `login_required` and the admin do, who would come back to this address with a GET."""
    if not isinstance(response, HttpResponseRedirect) or request.user.is_authenticated:
        return False
    return parse_qs(urlsplit(response.url).query).get("next") == [request.get_full_path()]


def _is_anothers_form(request: HttpRequest) -> bool:
    """As when a teacher has tried a pupil's card in another tab."""
    if wants_json(request) or not (getattr(request, "csrf_processing_done", False) and request.user.is_authenticated):
        return False
    return form_ids.author(request) not in (None, request.user.pk)


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    page = _page_of_form(request)
    response = redirect_to_login(page)
    if unquote(urlsplit(page).path) == request.path and unsent.keep(request, response):
        messages.info(request, _("Anything that you typed is kept for an hour. Only you can get it back."))
    return response


def _page_of_form(request: HttpRequest) -> str:
    origin, referrer = request.build_absolute_uri("/"), request.headers.get("Referer", "")
    return "/" + referrer.removeprefix(origin) if referrer.startswith(origin) else request.get_full_path()
