"""Keeps what was typed in a form whose sign-in had ended, and gives it back on that form's page.

Only the account that opened the form gets it back, and only in the same browser, so a shared computer shows it to
nobody else. Nothing is sent for them: they read the form and press its button again.
"""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.encoding import escape_uri_path

from accounts import form_ids
from accounts.limits import Limit
from accounts.models import UnsentForm, User
from common import refilling

COOKIE = "unsent"  # for the form's own address alone, so that no other page pays for a query
KEPT = timedelta(hours=1)
FORMS = Limit("unsent", 20, KEPT)


def keep(request: HttpRequest, response: HttpResponse) -> bool:
    """Says whether there was anything to keep."""
    typed = request.POST.copy()
    for name in request.POST:
        if "password" in name or name in ("csrfmiddlewaretoken", form_ids.FIELD):
            del typed[name]
    author = User.objects.filter(pk=form_ids.author(request) or 0, is_active=True).first()
    if not (typed and author and FORMS.spend(author.pk)):
        return False
    path = escape_uri_path(request.path)
    form = author.unsent_forms.create(path=path, fields=typed.urlencode(), expires_at=timezone.now() + KEPT)
    response.set_cookie(
        COOKIE, form.key, KEPT, path=path, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax"
    )
    return True


class UnsentFormMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        form = _kept_for(request)
        if form and request.method == "GET":
            refilling.offer(request, QueryDict(form.fields))
        response = self.get_response(request)
        if form and request.method == "POST" and isinstance(response, HttpResponseRedirect):
            form.delete()
        return response

    def process_template_response(self, request: HttpRequest, response: TemplateResponse) -> TemplateResponse:
        """For the admin's pages. The site's own are filled by `common.responses.page`."""
        refilling.refill(request, (response.context_data or {}).values())
        return response


def _kept_for(request: HttpRequest) -> UnsentForm | None:
    key = request.COOKIES.get(COOKIE, "")
    if not (key.isalnum() and isinstance(request.user, User)):
        return None
    kept = request.user.unsent_forms.filter(expires_at__gt=timezone.now())
    return kept.filter(key=key, path=escape_uri_path(request.path)).first()
