"""Who is at the browser: a player, a guest, or a player who was a guest a moment ago."""

import secrets
from dataclasses import dataclass, field
from typing import Self

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import limits, privacy
from accounts.models import User
from common.networks import network_of
from common.refusal import Refusal, gettext_noop

# A guest's key is kept in the session, which survives signing in and is wiped by signing out.
GUEST_KEY = "guest_key"


class SignedOut(Http404):
    """What was asked for belongs to an account, and this browser is not signed in. The 404 page offers to sign in."""


def new_guest_key() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True)
class Visitor:
    player: User | None = None
    guest_key: str = ""
    address: str = field(default="", compare=False)  # known only during their own request

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        player = request.user if isinstance(request.user, User) else None
        return cls(player, request.session.get(GUEST_KEY, ""), network_of(request))

    @property
    def key(self) -> str:
        """The key under which this visitor's rate limits are counted."""
        return f"player-{self.player.pk}" if self.player else f"guest-{self.guest_key}"


def ensure_guest(request: HttpRequest) -> Visitor:
    """Give the visitor, first making them a guest if they are neither signed in nor a guest already."""
    if not request.user.is_authenticated:
        if GUEST_KEY not in request.session and (reached := limits.NEW_GUESTS.spend(request)):
            raise Refusal(
                gettext_noop("The limit of %(most)d new guests an hour from here is reached. Sign in, or try later."),
                most=reached.most,
            )
        # The key is written each time, so that the session lasts for as long as the guest keeps playing.
        request.session[GUEST_KEY] = request.session.get(GUEST_KEY) or new_guest_key()
    return Visitor.of(request)


def signed_in(request: HttpRequest) -> User:
    """The player, in a view behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user


def visible_player(request: HttpRequest, username: str) -> User:
    player = get_object_or_404(User.objects.named(username), is_active=True)
    if not privacy.may_see(Visitor.of(request).player, player):
        raise Http404
    return player


def next_url(request: HttpRequest) -> str:
    """Where the visitor wants to go once signed in, if that is on this site."""
    url = request.POST.get("next") or request.GET.get("next", "")
    is_path = url.startswith("/") and url.isprintable() and len(url) < 600
    return url if is_path and url_has_allowed_host_and_scheme(url, allowed_hosts=None) else ""
