"""The fields of the move form that a page gets back: a half-typed guess, the Flag switch or the last cell."""

from collections.abc import Sequence

from django.http import HttpRequest

from common.drafts import load_draft, save_draft
from games.models import GameSession
from games.protocol import Query

MAX_LENGTH = 40


def keep_fields(request: HttpRequest, game: GameSession, form: Query, names: Sequence[str]) -> None:
    save_draft(request, _page(game), {name: form[name][:MAX_LENGTH] for name in names if form.get(name)})


def kept_fields(request: HttpRequest, game: GameSession) -> dict[str, str]:
    return load_draft(request, _page(game))


def _page(game: GameSession) -> str:
    """A draft lasts until the next move or pause."""
    return f"{game.public_id}/{game.turn}/{game.paused_ms}"
