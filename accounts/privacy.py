"""Who may see a private account: itself, moderators, and those whom a circle names. Every list and link asks here."""

from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User

# The people whom a player knows, as rows with a `player` and the `name` that they know them by.
Circle = Callable[[User], QuerySet[Any]]

CIRCLES: list[Circle] = []


def register(circle: Circle) -> None:
    """For the app that makes private accounts, in its `ready()`."""
    CIRCLES.append(circle)


def public(path: str = "player") -> Q:
    """For a list that reads the same to everyone. A subquery, because a join is paid for every row that is counted."""
    return ~Q(**{f"{path}__in": User.objects.filter(is_private=True).values("pk")})


def seen_by(viewer: User | None, path: str = "player") -> Q:
    """For a list that one visitor reads."""
    if viewer is None:
        return public(path)
    if viewer.is_staff:
        return Q()
    seen = public(path) | Q(**{path: viewer.pk})
    for circle in CIRCLES:
        seen |= Q(**{f"{path}__in": circle(viewer).values("player")})
    return seen


def may_see(viewer: User | None, player: User) -> bool:
    return not player.is_private or User.objects.filter(seen_by(viewer, "pk"), pk=player.pk).exists()


def name_for(viewer: User | None, player: User) -> str:
    """A private account's username says nothing, and its real name is for its circle alone: not for moderators."""
    if viewer and player.is_private:
        for circle in CIRCLES:
            if name := circle(viewer).filter(player=player).values_list("name", flat=True).first():
                return str(name)
    return player.username
