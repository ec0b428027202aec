from django.dispatch import receiver

from accounts.models import User
from accounts.signals import ban_changed, player_deleting
from games.models import GameSession
from games.services.playing import give_up
from games.signals import result_changed
from rooms.models import EntryStatus, Format, Presence, RoundEntry
from rooms.services.ranks import follow_ruling


@receiver(player_deleting)
def empty_seats(player: User, **kwargs: object) -> None:
    """The seats stay, with no name, so that the other players' ranks and points still add up."""
    player.seats.update(name="", secret="", ready=False, presence=Presence.LEFT)
    RoundEntry.objects.filter(seat__player=player, status=EntryStatus.PLAYING).update(status=EntryStatus.GAVE_UP)


@receiver(ban_changed)
def give_up_rounds(player: User, **kwargs: object) -> None:
    """Or the others would wait for someone who cannot play."""
    if not player.is_active:
        for game in player.games.filter(mode__in=Format.values).in_play():
            give_up(game=game)


@receiver(result_changed)
def rank_again(game: GameSession, **kwargs: object) -> None:
    if game.ruling and game.mode in Format.values:
        follow_ruling(game)
