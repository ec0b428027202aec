"""A player's or a guest's record against each rival."""

from accounts.visitors import Visitor
from games.models import GameSession
from rooms.models import RivalResult, Room


def beaten(visitor: Visitor) -> set[tuple[str, str, str]]:
    """The keys of the game, the level and the rival, for each rival that the visitor has beaten."""
    return set(RivalResult.objects.of(visitor).won().values_list("game__game_key", "game__level", "rival").distinct())


def one_tap_rival(game: GameSession) -> str:
    """The rival, if the game was started by "Race the computer" and its room is still there. Otherwise empty."""
    return Room.objects.filter(rounds__entries__game=game).values_list("rival", flat=True).first() or ""
