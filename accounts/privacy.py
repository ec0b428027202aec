"""Who may see a private account: itself, moderators, and the people of its class. Every list and link asks here."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User

# Gives the private accounts that a player knows, as rows with a `player` and that player's real `name`.
KnownPlayersQuery = Callable[[User], QuerySet[Any]]

KNOWN_PLAYERS_QUERIES: list[KnownPlayersQuery] = []


def register(query: KnownPlayersQuery) -> None:
    """`classes` calls this in its `ready()`, because `accounts` may not import it."""
    KNOWN_PLAYERS_QUERIES.append(query)


def public(path: str = "player") -> Q:
    """Filter out all private accounts. This is a subquery, because a join would slow down every row of a count."""
    return ~Q(**{f"{path}__in": User.objects.filter(is_private=True).values("pk")})


def seen_by(viewer: User | None, path: str = "player") -> Q:
    """Filter out the private accounts that `viewer` may not see."""
    if viewer is None:
        return public(path)
    if viewer.is_staff:
        return Q()
    seen = public(path) | Q(**{path: viewer.pk})
    for known_to in KNOWN_PLAYERS_QUERIES:
        seen |= Q(**{f"{path}__in": known_to(viewer).values("player")})
    return seen


def may_see(viewer: User | None, player: User) -> bool:
    return not player.is_private or User.objects.filter(seen_by(viewer, "pk"), pk=player.pk).exists()


def name_for(viewer: User | None, player: User) -> str:
    """A pupil's real name if `viewer` is of their class, and otherwise the username. Moderators get the username."""
    if viewer and player.is_private:
        for known_to in KNOWN_PLAYERS_QUERIES:
            if name := known_to(viewer).filter(player=player).values_list("name", flat=True).first():
                return str(name)
    return player.username
