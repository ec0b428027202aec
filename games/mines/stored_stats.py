"""The statistics that are stored when a game ends, and their names."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from games.mines.buttons import Button, MouseClick, by_button, count_clicks, since_game_began
from games.mines.click_log import MAX_IDLE_CLICKS, read_log
from games.mines.models import Board
from games.mines.rules import FLAG, Position
from games.mines.stats import measure
from games.protocol import Stat, Style

NO_FLAGS = Style("no_flags", _("No flags"))
SPEED = Stat("speed", "3BV/s", "speed")
STATS = (
    Stat("bbbv", "3BV", "board__bbbv"),
    Stat("bbbv_solved", _("3BV solved"), "board__bbbv_solved"),
    SPEED,
    Stat("left", _("Left clicks"), "board__left_clicks", lowest_first=True),
    Stat("right", _("Right clicks"), "board__right_clicks", lowest_first=True),
    Stat("chords", _("Chords"), "board__chords", lowest_first=True),
    Stat("ioe", "IOE", "board__ioe"),
    Stat("openings", _("Openings"), "board__openings"),
    Stat("islands", _("Islands"), "board__islands"),
    Stat("zini", "ZiNi", "board__zini"),
)


def store_stats(board: Board) -> None:
    """Store a finished board's statistics, and set its game's speed and style for the caller to save."""
    game = board.game
    board.refresh_from_db(fields=["mines", "view", "idle_clicks"])  # another tab may have moved before Give up
    if (layout := board.layout) is None:
        return
    opening = board.opening
    clicks = list(by_button(layout, opening, read_log(game.pk, game.turn)))
    all_stored = board.idle_clicks is not None and board.idle_clicks < MAX_IDLE_CLICKS
    stats = measure(layout, opening, board.position, count_clicks(_counted(clicks, opening)) if all_stored else None)
    board.store_stats(stats)
    game.speed = None if game.was_paused else stats.per_second(game.clock_ms())
    flagged = FLAG in opening.view or any(click.changed and click.button is Button.RIGHT for click in clicks)
    game.style = "" if flagged else NO_FLAGS.key


def _counted(clicks: Sequence[MouseClick], opening: Position) -> Sequence[MouseClick]:
    return since_game_began(clicks) if opening == Position.untouched(opening.grid, opening.mine_count) else clicks
