"""A duellist's sheet: their guesses and answers, which both players and the screen may see."""

from games.access import GameAccess
from games.bulls.visible_state import VisibleBulls
from games.models import GameSession


def sheet_of(game: GameSession) -> VisibleBulls:
    """What the game's own player sees, and so no secret that they have yet to find."""
    visible = GameAccess(game.owner, game).visible
    assert isinstance(visible, VisibleBulls)
    return visible
