from django.dispatch import receiver

from accounts.models import User
from accounts.signals import leaving
from rooms.models import Presence


@receiver(leaving)
def empty_seats(player: User, **kwargs: object) -> None:
    """The seats stay, with no name, so that the other players' ranks and points still add up."""
    player.seats.update(name="", secret="", ready=False, presence=Presence.LEFT)
