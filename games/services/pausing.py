"""Stopping a game's clock, which also hides its puzzle."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.modes import mode_of


def may_pause(game: GameSession) -> bool:
    return game.game_type.pausable and mode_of(game).pausable


def refuse_if_paused(game: GameSession) -> None:
    if game.paused:
        raise Refusal(gettext_noop("This game is paused. Resume it to play on."))


@transaction.atomic
def pause(*, game: GameSession) -> None:
    if not may_pause(game):
        raise Refusal(gettext_noop("This kind of game cannot be paused."))
    if (current := _locked(game)) and not current.paused:
        current.paused_at = timezone.now()
        if current.started_at:  # before that there is nothing to think about, so a pause costs nothing
            current.paused_ms = current.paused_ms or 0
        current.save(update_fields=["paused_at", "paused_ms"])


@transaction.atomic
def resume(*, game: GameSession) -> None:
    if (current := _locked(game)) and current.paused_at:
        if current.paused_ms is not None:
            current.paused_ms += max(0, (timezone.now() - current.paused_at) // timedelta(milliseconds=1))
        current.paused_at = None
        current.save(update_fields=["paused_at", "paused_ms"])


def _locked(game: GameSession) -> GameSession | None:
    return GameSession.objects.select_for_update().filter(pk=game.pk).in_play().first()
