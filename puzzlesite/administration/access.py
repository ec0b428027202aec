from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.visitors import signed_in


def administrators_only(view: Callable[[HttpRequest], HttpResponseBase]) -> Callable[[HttpRequest], Any]:
    @login_required
    @never_cache
    @wraps(view)
    def checked(request: HttpRequest) -> HttpResponseBase:
        if not signed_in(request).is_superuser:
            raise PermissionDenied(_("This page is for administrators."))
        return view(request)

    return checked
