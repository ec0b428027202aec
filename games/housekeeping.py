"""The games that nobody can need any more."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from games.models import DISOWNED, GameSession, GameSessionQuerySet
from games.modes import listed_modes

GUEST_GAMES_LAST = timedelta(days=30)


def old_guest_games() -> GameSessionQuerySet:
    long_ago = timezone.now() - GUEST_GAMES_LAST
    return GameSession.objects.exclude(mode__in=listed_modes()).filter(
        Q(ended_at=None) | Q(ended_at__lt=long_ago), guest_key__isnull=False, created_at__lt=long_ago
    )


def disowned_games() -> GameSessionQuerySet:
    return GameSession.objects.filter(guest_key=DISOWNED)
