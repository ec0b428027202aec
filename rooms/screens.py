"""The key with which a computer that has no seat shows a locked room on a projector."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from rooms.codes import ALPHABET
from rooms.models import Room

KEY_LENGTH = 12
COOKIE = "screen"
COOKIE_AGE = timedelta(hours=12)


def key_of(room: Room) -> str:
    """The key uses the alphabet of room codes, because a teacher may have to type it."""
    digest = salted_hmac("rooms.screens", f"{room.pk} {room.code}", algorithm="sha256").digest()
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in digest[:KEY_LENGTH])


def link_to(room: Room) -> str:
    return f"{reverse('rooms:screen', args=[room.code])}?key={key_of(room)}"


def has_key(request: HttpRequest, room: Room) -> bool:
    offered = request.GET.get("key", ""), request.COOKIES.get(COOKIE, "")
    return any(key and constant_time_compare(key.upper(), key_of(room)) for key in offered)


def remember_key(response: HttpResponse, room: Room) -> None:
    """The key moves into a cookie, so that the class cannot read it in the projector's address bar."""
    response.set_cookie(
        COOKIE,
        key_of(room),
        max_age=COOKIE_AGE,
        path=room.get_absolute_url(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
