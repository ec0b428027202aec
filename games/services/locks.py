"""Rows are always locked in one order, so that no two requests deadlock: rate limit, room, players by id, games."""

from accounts.models import User


def lock_player(player_id: int | None) -> None:
    """Make one player's results change one at a time. A guest has no row to lock."""
    if player_id is not None:
        User.objects.lock(player_id)
