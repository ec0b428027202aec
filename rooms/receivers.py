from django.dispatch import receiver

from accounts.models import User
from accounts.signals import ban_changed, leaving
from games.services.playing import give_up
from rooms.models import Entry, Format, Presence, Result


@receiver(leaving)
def empty_seats(player: User, **kwargs: object) -> None:
    """The seats stay, with no name, so that the other players' ranks and points still add up."""
    player.seats.update(name="", secret="", ready=False, presence=Presence.LEFT)
    Entry.objects.filter(seat__player=player, status=Result.PLAYING).update(status=Result.GAVE_UP)


@receiver(ban_changed)
def give_up_rounds(player: User, **kwargs: object) -> None:
    """Or the others would wait for someone who cannot play."""
    if not player.is_active:
        for game in player.games.filter(mode__in=Format.values).in_play():
            give_up(game=game)
