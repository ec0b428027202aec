"""Making a set-up link, and using it once."""

import hashlib
import secrets

from django.db import transaction
from django.urls import reverse

from accounts.models import User
from siteconfig.models import SetupLink


def new_link() -> str | None:
    """A new link's path, or None if the site has an administrator. Earlier links stay good, as other nodes' must."""
    if _has_administrator():
        SetupLink.objects.all().delete()
        return None
    token = secrets.token_urlsafe(24)
    SetupLink.objects.create(digest=_digest(token))
    return reverse("setup:administrator", args=[token])


def is_valid(token: str) -> bool:
    return SetupLink.objects.filter(digest=_digest(token)).exists() and not _has_administrator()


@transaction.atomic
def make_administrator(token: str, player: User) -> bool:
    """Save this new account as the administrator and end every link. False if someone else has come first."""
    list(SetupLink.objects.select_for_update().order_by("pk"))  # all of them, as two people may hold different links
    if not is_valid(token):
        return False
    SetupLink.objects.all().delete()
    player.is_staff = player.is_superuser = True
    player.save()
    return True


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
