"""The hidden field that tells one form from another, and says whose page it was on."""

import secrets

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest

FIELD = "form_id"


def new_id(player_id: int | None) -> str:
    token = secrets.token_urlsafe(16)
    return Signer(salt=__name__).sign(f"{player_id}.{token}") if player_id else token


def author(request: HttpRequest) -> int | None:
    """The id of whoever was signed in when the form was shown."""
    form_id = request.POST.get(FIELD, "")
    try:
        return int(Signer(salt=__name__).unsign(form_id).partition(".")[0])
    except BadSignature:
        return None
