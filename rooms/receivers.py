from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from accounts.signals import ban_changed, player_deleting
from games.models import GameSession
from games.services.finishing import give_up
from games.signals import game_finished, result_changed
from rooms.formats import FORMATS
from rooms.models import EntryStatus, Presence, Room, RoundEntry
from rooms.services.advance import advance_on_commit
from rooms.services.ranks import follow_ruling


@receiver(player_deleting)
def empty_seats(player: User, **kwargs: object) -> None:
    """The seats stay, with no name, so that the other players' ranks and points still add up."""
    _unname_rooms(player)
    player.seats.update(name="", secret="", ready=False, presence=Presence.LEFT)
    RoundEntry.objects.filter(seat__player=player, status=EntryStatus.PLAYING).update(status=EntryStatus.GAVE_UP)


def _unname_rooms(host: User) -> None:
    """A room's name is its host's own text. The other players get the usual time to come back for their points."""
    named = list(host.seats.filter(is_host=True).exclude(room__name="").values_list("room", flat=True))
    rooms = Room.objects.filter(pk__in=named)
    # A room is locked before its players, and the deletion has locked this player already.
    transaction.on_commit(lambda: rooms.update(name="", active_at=timezone.now()), robust=True)


@receiver(ban_changed)
def give_up_rounds(player: User, **kwargs: object) -> None:
    """A banned player gives up, so that the others do not wait for someone who cannot play."""
    if not player.is_active:
        for game in player.games.filter(mode__in=FORMATS).in_play():
            give_up(game=game)


@receiver(game_finished)
def copy_result(game: GameSession, **kwargs: object) -> None:
    if game.mode in FORMATS:
        status = EntryStatus.STOPPED if game.timed_out else game.status
        RoundEntry.objects.filter(game=game).update(status=status, score=game.score, elapsed_ms=game.clock_ms())
        if not game.timed_out:  # a game times out only when its round is ending already
            advance_on_commit(game)


@receiver(result_changed)
def rank_again(game: GameSession, **kwargs: object) -> None:
    if game.ruling and game.mode in FORMATS:
        follow_ruling(game)
