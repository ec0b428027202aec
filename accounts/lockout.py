"""The two hooks that django-axes calls."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from accounts import names
from accounts.forms import SignInForm
from common.responses import page


def folded_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    name = (credentials or request.POST).get("username") or ""
    return names.fold(name).replace("\0", "")[:255]


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    """What follows the request differs between releases of django-axes."""
    reason = _(
        "Too many wrong passwords for this name. Try again in %(minutes)d minutes, or ask a moderator to unlock it."
    ) % {"minutes": settings.AXES_COOLOFF_TIME.total_seconds() // 60}
    form = SignInForm(request, initial={"username": request.POST.get("username")})
    context = {"form": form, "refusal": reason, "next": request.POST.get("next", "")}
    return page(request, "accounts/login.html", context, reason)
