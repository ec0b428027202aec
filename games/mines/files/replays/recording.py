"""What every format's reader returns: a board, and what the mouse buttons did on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import IntEnum

from common.refusal import Refusal, gettext_noop
from games.mines.files.limits import check_mines, check_size
from games.mines.grid import Grid
from games.mines.layout import Layout

MAX_CLICKS = 20_000
MAX_MS = 2**32 - 1
CELL_PIXELS = 16
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

# Kinds of game, as EVF and RMV number them.
STANDARD, KNOWN_BOARD, CHEAT = 0, 1, 2
RECURSIVE = range(11, 17)


class Event(IntEnum):
    """The values are EVF's codes. RMV has the same for 1 to 7."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8  # a flag that was set before the recording began
    OTHER_DOWN = 9  # whichever of the left and right buttons was up goes down
    LEFT_TOGGLE = 10
    RIGHT_TOGGLE = 11
    MIDDLE_TOGGLE = 12
    SHIFT_LEFT_DOWN = 13  # in AVF alone


class Events(list[tuple[Event, int, int]]):
    """Each press and release, with its cell and its time in milliseconds. Off the board, the cell is `grid.size`."""

    def __init__(self, grid: Grid, pixels: int = CELL_PIXELS) -> None:
        if pixels == 0:
            raise damaged()
        self.grid, self.pixels = grid, pixels

    def add(self, code: int, x: int, y: int, at_ms: int) -> None:
        if code == Event.MOVE:
            return
        if len(self) >= 4 * MAX_CLICKS:  # a chord takes four events
            raise too_many_clicks()
        grid, row, col = self.grid, y // self.pixels, x // self.pixels
        cell = grid.cell(row, col) if 0 <= row < grid.rows and 0 <= col < grid.cols else grid.size
        self.append((Event(code), cell, at_ms))


@dataclass(frozen=True)
class Recording:
    """A replay file's game. It has no field for names, device ids or contest tokens, so they cannot be stored."""

    layout: Layout
    events: Events
    started_at: datetime | None  # naive where the format has no time zone
    question_marks: bool = False
    mode: int = STANDARD
    # The rest is what the file claims. A reader sets it only for formats in which it is reliable.
    won: bool = False
    decided: bool = False  # won or lost
    elapsed_ms: int | None = None


def lay_mines(grid: Grid, places: Iterable[tuple[int, int]], *, first: int) -> Layout:
    """A board from the row and column of each mine, counted from `first`."""
    check_size(grid)
    mines: set[int] = set()
    for row, col in places:
        cell = grid.cell(row - first, col - first)
        if not (0 <= row - first < grid.rows and 0 <= col - first < grid.cols) or cell in mines:
            raise bad_mines()
        mines.add(cell)
    layout = Layout.from_mines(grid, mines)
    check_mines(layout)
    return layout


def from_epoch(microseconds: int) -> datetime | None:
    try:
        return EPOCH + timedelta(microseconds=microseconds) if microseconds else None
    except OverflowError:
        return None


def local_time(year: int, month: int, day: int, hour: int, minute: int, second: int) -> datetime | None:
    try:
        return datetime(year, month, day, hour, minute, second)  # noqa: DTZ001 - the file names no zone
    except ValueError:
        return None


def wrong_format(kind: str) -> Refusal:
    return Refusal(gettext_noop("This is not an %(kind)s replay, though its name ends that way."), kind=kind)


def too_new(kind: str, version: int) -> Refusal:
    return Refusal(
        gettext_noop("This replay is in version %(version)d of %(kind)s, which this site cannot read."),
        kind=kind,
        version=version,
    )


def damaged() -> Refusal:
    return Refusal(gettext_noop("This replay is damaged: part of it makes no sense. Save or download it again."))


def bad_mines() -> Refusal:
    return Refusal(gettext_noop("This replay is damaged: its mines do not fit its board."))


def too_many_clicks() -> Refusal:
    return Refusal(gettext_noop("This replay is too long. A game holds at most 10,000 moves and 20,000 clicks."))
