"""What a player reads, and a host finds in the log, when a request cannot be served."""

import logging
import sys

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.functional import Promise
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from accounts import expired
from accounts.visitors import SignedOut
from common.bodies import body_limit
from common.queues import Busy
from common.responses import json_response, wants_json
from puzzlesite import database
from siteconfig.middleware import prefer_site_language

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5

UNREADABLE = _("The request could not be read. Go back and try again.")
FAILED = _("Something went wrong on the server. Your earlier moves are safe. Please try again.")
UNAVAILABLE = _("The site cannot use its database just now. Your earlier moves are safe. Try again in a moment.")
BUSY = _("The site is busy just now. Your earlier moves are safe. Try again in a moment.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if error := database.outage(exception):  # Django calls a session that cannot be saved a bad request
        logger.error(database.explain(error))
        return _unavailable(request)
    return _refuse(request, 400, "400.html", UNREADABLE)


def permission_denied(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return json_response({"error": str(exception) or str(_("You cannot see this"))}, status=403)
    return defaults.permission_denied(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return json_response({"error": str(_("Nothing here"))}, status=404)
    if isinstance(exception, SignedOut):
        return render(request, "accounts/signed_out.html", status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if database.outage(sys.exception()):
        return _unavailable(request)
    if isinstance(sys.exception(), Busy):  # a middleware raised it; `RefusalMiddleware` answers a view's
        return busy(request)
    return _refuse(request, 500, "500.html", FAILED)


def busy(request: HttpRequest) -> HttpResponse:
    return _try_again(request, BUSY)


def too_large(request: HttpRequest) -> HttpResponse:
    reason = _("What you sent is over the limit of {most} KB. Go back and send less, or a smaller file.")
    return _refuse(request, 413, "413.html", format_lazy(reason, most=body_limit(request.path_info) // 1024))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not reason.startswith("Origin checking failed"):
        return expired.refuse_form(request, csrf_passed=False)
    logger.warning(
        "Refused a form from %.200r, as this site is at %s (CSRF origin mismatch): "
        "if players use that address, set PUZZLESITE_URL to it.",
        request.headers["Origin"],
        request.build_absolute_uri("/").rstrip("/"),
    )
    advice = _("This form came from another address than the site's. If you host the site, check PUZZLESITE_URL.")
    return _refuse(request, 403, "403_csrf.html", advice)


def wrong_host(request: HttpRequest) -> HttpResponse:
    """The answer is plain text, since the site's styles would be refused under this name too."""
    host = request.META.get("HTTP_HOST", "")[:200]
    if settings.PUBLIC_URL:
        cure = f"open {settings.PUBLIC_URL}, or mend PUZZLESITE_URL, or have the proxy pass the Host header on"
    else:
        cure = "set PUZZLESITE_URL to the address that players use"
    line = f"This site does not answer to the host name {host!r}: {cure}."
    logger.warning(line)
    return HttpResponse(f"{line}\n", content_type="text/plain; charset=utf-8", status=400)


def _unavailable(request: HttpRequest) -> HttpResponse:
    connection.close()  # the database server may have become a standby, so connect afresh
    return _try_again(request, UNAVAILABLE)


def _try_again(request: HttpRequest, reason: str | Promise) -> HttpResponse:
    response = _refuse(request, 503, "503.html", reason)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _refuse(request: HttpRequest, status: int, template: str, reason: str | Promise) -> HttpResponse:
    """Needs no database and no middleware, since either may be what failed."""
    prefer_site_language(request)
    with translation.override(translation.get_language_from_request(request)):
        if wants_json(request):
            return json_response({"error": str(reason)}, status=status)
        return HttpResponse(render_to_string(template, {"refusal": reason}), status=status)
