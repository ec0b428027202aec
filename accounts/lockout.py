"""Locking a name after wrong passwords.

django-axes locks the name in one browser, so that a pupil cannot lock their teacher out. A guesser can drop cookies, so
`limits.SIGN_INS` also locks the name for the whole address, much later.
"""

from typing import Any

from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import QuerySet, Sum
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import limits, names
from accounts.models import User
from common.networks import network_of


def axes_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return _prefix_for_name((credentials or request.POST).get("username") or "") + limits.browser(request)


def count_try(request: HttpRequest, username: str) -> bool:
    """False if the address has no tries left at this name. A browser that is locked already uses up none."""
    if not AxesProxyHandler.is_allowed(request, {"username": username}):
        return True
    return limits.SIGN_INS.spend(_prefix_for_name(username) + network_of(request))


def forget_tries(request: HttpRequest, player: User) -> None:
    limits.SIGN_INS.reset(_prefix(player) + network_of(request))


def is_locked(player: User) -> bool:
    """In any browser, or at any address."""
    recent = _attempts(player).filter(attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME)
    by_browser = recent.values("username", "ip_address").annotate(failures=Sum("failures_since_start"))
    by_address = limits.SIGN_INS.counters(_prefix(player))
    return bool(
        by_browser.filter(failures__gte=settings.AXES_FAILURE_LIMIT) or by_address.filter(count=limits.SIGN_INS.most)
    )


def unlock(player: User) -> None:
    _attempts(player).delete()
    limits.SIGN_INS.counters(_prefix(player)).delete()


def _attempts(player: User) -> QuerySet[Any]:
    attempts: QuerySet[Any] = AccessAttempt.objects.filter(username__startswith=_prefix(player))
    return attempts


def _prefix(player: User) -> str:
    """Tries are counted by id, or each renaming would give a moderator more of them."""
    return f"player-{player.pk}/"


def _prefix_for_name(username: str) -> str:
    try:
        return _prefix(User.objects.get_by_natural_key(username))
    except User.DoesNotExist:  # It is hashed, because people type a password or a card's code here by mistake.
        return f"name-{salted_hmac(__name__, ascii(names.fold(username)), algorithm='sha256').hexdigest()[:16]}/"
