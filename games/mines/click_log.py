"""Every click of a game, with its own time. Those that changed nothing are kept apart, because they take no turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from common import plain_sql
from games.mines.models import IdleClick, Move

MAX_IDLE_CLICKS = 10_000  # One game stores at most this many clicks that changed nothing.
ROWS_AT_ONCE = 190  # An older SQLite takes only 999 parameters in a statement.

Row = tuple[int | str, ...]


class TimedClick(NamedTuple):
    """A click as it arrives."""

    action: str  # This is an `Action`; or `Button.BOTH`, which only chords; or `Button.LEFT`, which never does.
    cell: int
    at_ms: int | None = None  # This is by the page's clock, so it is checked before it is stored.


class LoggedClick(NamedTuple):
    action: str
    cell: int
    at_ms: int
    changed: bool


def clamp_times(times: Iterable[int | None], earliest: int, latest: int) -> Iterator[int]:
    """Keep the page's times in order, and between the previous click and the moment when they arrived."""
    for at_ms in times:
        earliest = max(earliest, latest if at_ms is None else min(at_ms, latest))
        yield earliest


def read_log(game_id: int, turn: int) -> list[LoggedClick]:
    """All the clicks up to a turn, in order."""
    moves = Move.objects.filter(game=game_id, number__lte=turn).values_list("number", "action", "cell", "at_ms")
    idle = IdleClick.objects.filter(game=game_id, turn__lte=turn).values_list("turn", "action", "cell", "at_ms")
    log = [(number, LoggedClick(action, cell, at_ms, True)) for number, action, cell, at_ms in moves]
    log += [(after, LoggedClick(action, cell, at_ms, False)) for after, action, cell, at_ms in idle.order_by("pk")]
    return [click for _, click in sorted(log, key=lambda entry: entry[0])]


def write_log(game_id: int, turn: int, clicks: Sequence[LoggedClick]) -> None:
    """Add the clicks that were made from a turn on."""
    moves: list[Row] = []
    idle: list[Row] = []
    for action, cell, at_ms, changed in clicks:
        turn += changed
        (moves if changed else idle).append((game_id, turn, str(action), cell, at_ms))
    _insert("mines_move (game_id, number, action, cell, at_ms)", moves)
    _insert("mines_idleclick (game_id, turn, action, cell, at_ms)", idle)


def _insert(into: str, rows: Sequence[Row]) -> None:
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        values = ", ".join(["(%s, %s, %s, %s, %s)"] * len(some))
        plain_sql.execute(f"INSERT INTO {into} VALUES {values}", [*chain(*some)])
