"""Each duellist's guesses and answers, which both players and the screen may see."""

from typing import NamedTuple

from games.access import GameAccess
from games.bulls.rules import Clue
from games.bulls.visible_state import VisibleBulls
from games.models import GameSession
from rooms.models import RoundEntry, Seat
from rooms.state import RoomState


class Sheet(NamedTuple):
    seat: Seat
    entry: RoundEntry
    clues: tuple[Clue, ...]
    secret: str | None  # None until the round has ended


def seen_by_its_player(game: GameSession) -> VisibleBulls:
    """The result never holds a secret that the game's player has yet to find."""
    visible = GameAccess(game.owner, game).visible
    assert isinstance(visible, VisibleBulls)
    return visible


def sheets_of(state: RoomState) -> list[Sheet]:
    """A duellist whose game has been deleted has no sheet."""
    games = GameSession.objects.filter(room_entry__in=state.entries.values()).with_state().select_related("player")
    seen = {game.pk: seen_by_its_player(game) for game in games}
    return [
        Sheet(seat, entry, visible.clues, None if state.running else visible.secret)
        for seat, entry in state.contestants
        if entry.game_id and (visible := seen.get(entry.game_id))
    ]
