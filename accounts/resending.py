"""Makes every form safe to send twice: the view runs once, and both requests get its answer.

A browser drops the answer to the first of two clicks, so the second must also bring the first one's cookies.
"""

import hashlib
import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.form_ids import FIELD
from accounts.models import SentForm
from common import lanes
from common.responses import wants_json

REMEMBERED = timedelta(seconds=30)
POLL_SECONDS = 0.05


class ResendMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST" or wants_json(request) or FIELD not in request.POST:
            return self.get_response(request)
        key = _fingerprint(request)
        if first := _wait_for_first(key):
            response: HttpResponse = HttpResponseRedirect(first.location)
            for name, (value, attributes) in first.cookies.items():
                response.cookies[name] = value
                response.cookies[name].update(attributes)
            return response
        response = self.get_response(request)
        _remember(key, response)
        return response


def _fingerprint(request: HttpRequest) -> str:
    """The CSRF cookie ties it to one browser, so that nobody can be handed another's sign-in."""
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((name, hashlib.sha256(upload.read()).hexdigest()))
            upload.seek(0)
    sent = (request.COOKIES.get(settings.CSRF_COOKIE_NAME), request.get_full_path(), list(request.POST.lists()), files)
    return salted_hmac("accounts.resending", ascii(sent), algorithm="sha256").hexdigest()


def _wait_for_first(key: str) -> SentForm | None:
    """None if this request is the first, or the first was refused or died with its server."""
    while True:
        now = timezone.now()
        first, created = SentForm.objects.get_or_create(key=key, defaults={"expires_at": now + REMEMBERED})
        if created:
            return None
        if first.expires_at <= now:
            SentForm.objects.filter(key=key, expires_at__lte=now).delete()
        elif first.location:
            return first
        else:
            lanes.WAITING.run(time.sleep, POLL_SECONDS)


def _remember(key: str, response: HttpResponse) -> None:
    sent = SentForm.objects.filter(key=key)
    if isinstance(response, HttpResponseRedirect):
        cookies = {name: (each.value, dict(each)) for name, each in response.cookies.items()}
        sent.update(location=response.url, cookies=cookies, expires_at=timezone.now() + REMEMBERED)
    else:
        sent.delete()  # it changed nothing, so it may be tried again
