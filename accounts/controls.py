"""Where a visitor's own controls are kept: a player's on their row, and a guest's in a cookie."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest

from accounts import cookies
from accounts.models import User


def stored(request: HttpRequest) -> Mapping[str, str]:
    """This makes no query, because the player's row has been read already."""
    return request.user.controls if isinstance(request.user, User) else of_browser(request)


def save(request: HttpRequest, changes: Mapping[str, str]) -> None:
    if isinstance(request.user, User):
        User.objects.filter(pk=request.user.pk).update(controls={**request.user.controls, **changes})
    else:
        request.COOKIES[cookies.CONTROLS] = urlencode({**of_browser(request), **changes})


def of_browser(request: HttpRequest) -> dict[str, str]:
    """What a guest chose in this browser. Anyone can write a cookie, so only a few plain words are taken from it."""
    pairs = parse_qsl(request.COOKIES.get(cookies.CONTROLS, "")[:300])
    return {key: value for key, value in pairs if key.isidentifier() and value.isalnum()}
