from django.dispatch import receiver

from accounts.models import User
from accounts.signals import player_deleting
from games.models import DISOWNED
from games.modes import listed_modes

MOST_DELETED_AT_ONCE = 200


@receiver(player_deleting)
def halt_play(player: User, **kwargs: object) -> None:
    """Lock the player's open games, so that no move adds a row that the deletion would miss."""
    list(player.games.in_play().select_for_update().values_list("pk"))


@receiver(player_deleting)
def disown_long_history(player: User, **kwargs: object) -> None:
    """Leave a long history for housekeeping to delete. Deleting it now would hold up everyone's moves on SQLite."""
    history = player.games.finished().exclude(mode__in=listed_modes())  # listed games go at once
    if history[MOST_DELETED_AT_ONCE:].exists():
        history.update(player=None, guest_key=DISOWNED)
