"""A finished game as a replay file."""

from django.http import Http404

from games.access import GameAccess
from games.mines.buttons import by_button, clicks_to
from games.mines.click_log import read_log
from games.mines.files.replays.reader import RecordedGame
from games.mines.files.replays.writer import write_evf
from games.mines.visible_state import VisibleMines


def replay_file(access: GameAccess) -> bytes:
    game, visible = access.game, access.revealed
    if not isinstance(visible, VisibleMines) or visible.layout is None or visible.opening is None:
        raise Http404
    layout, opening = visible.layout, visible.opening
    # The format knows no free opening, so that is written as clicks.
    clicks = [*clicks_to(layout, opening, visible.start), *by_button(layout, opening, read_log(game.pk, game.turn))]
    recorded = RecordedGame(layout, clicks, visible.position, visible.elapsed_ms, game.started_at, visible.given)
    return write_evf(recorded, game.player.username if game.player else "")
