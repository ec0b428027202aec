from datetime import timedelta

from django import template
from django.utils import timezone

from games.models import GameSession
from games.modes import mode_of
from games.secrecy import Public
from training.ghosts.modes import GhostMode
from training.ghosts.protocol import GHOSTS
from training.ghosts.races import ghost_race

register = template.Library()
register.filter(ghost_race)


@register.filter
def starts_in_ms(game: GameSession) -> int:
    now = timezone.now()
    return max(0, ((game.started_at or now) - now) // timedelta(milliseconds=1))


@register.filter
def has_ghosts(game_key: str) -> bool:
    return game_key in GHOSTS


@register.filter
def offers_ghost(game: GameSession) -> bool:
    """For a finished game whose answer the visitor may see. A race with a ghost offers that ghost again instead."""
    return game.game_key in GHOSTS and game.turn > 0 and game.mode != GhostMode.key


@register.filter
def has_public_ghost(game: GameSession) -> bool:
    """For a list, where asking who may see each answer would take queries for every row."""
    return offers_ghost(game) and isinstance(mode_of(game).secrecy, Public)
