from django.dispatch import receiver

from accounts.models import User
from accounts.signals import leaving
from games.models import DISOWNED
from games.modes import listed_modes

MOST_DELETED_AT_ONCE = 200


@receiver(leaving)
def halt_play(player: User, **kwargs: object) -> None:
    """Wait for moves in hand and keep out new ones, whose rows the deletion would otherwise miss."""
    list(player.games.in_play().select_for_update().values_list("pk"))


@receiver(leaving)
def disown_long_history(player: User, **kwargs: object) -> None:
    """Leave it to housekeeping: deleting it now would hold SQLite's one write lock while everyone's moves wait."""
    history = player.games.finished().exclude(mode__in=listed_modes())  # those must leave others' pages at once
    if history[MOST_DELETED_AT_ONCE:].exists():
        history.update(player=None, guest_key=DISOWNED)
