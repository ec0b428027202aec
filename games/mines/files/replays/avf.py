"""AVF, from Minesweeper Arbiter. The format was never published, so the reader skips what is not understood."""

import re
import struct
from datetime import datetime

from common.text_files import cut_short
from games.mines.files.replays.cursor import Cursor
from games.mines.files.replays.recording import Event, Events, Recording, damaged, lay_mines, local_time, wrong_format
from games.mines.grid import Grid

LEVELS = {3: (Grid(8, 8), 10), 4: (Grid(16, 16), 40), 5: (Grid(16, 30), 99)}
CUSTOM = 6
QUESTION_MARKS_ON = 17
EVENTS = {
    1: Event.MOVE,
    3: Event.LEFT_DOWN,
    5: Event.LEFT_UP,
    9: Event.RIGHT_DOWN,
    11: Event.SHIFT_LEFT_DOWN,
    17: Event.RIGHT_UP,
    21: Event.LEFT_UP,
    33: Event.MIDDLE_DOWN,
    65: Event.MIDDLE_UP,
    145: Event.RIGHT_UP,
    193: Event.MIDDLE_UP,
}
RECORD = struct.Struct("8B")
SUMMARY = re.compile(rb"\[[0-3]\|([^\]]{0,200})\]")
START = re.compile(rb"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d{1,2}):(\d{1,2}):(\d{1,2})")
# The events begin at a record with a known code in the game's first second, which is stored as 1.
FIRST_RECORD = re.compile(rb"[%s][\x00-\x03]\x01.[\x00-\x63][\x00-\x03]\x00" % re.escape(bytes(EVENTS)), re.DOTALL)
PROGRAM = b"Minesweeper Arbiter"
COPYRIGHT = b". Copyright \xa9 2005-2006 Dmitriy I. Sukhomlynov"


def read_avf(data: bytes) -> Recording:
    cursor = Cursor(data)
    grid, mine_count = _size(cursor)
    layout = lay_mines(grid, cursor.pairs(mine_count), first=1)
    summary = _find(SUMMARY, cursor)
    cursor.at = _find(FIRST_RECORD, cursor).start()
    events = _events(cursor, grid)
    _check_ending(data[cursor.at :])
    # The summary also states the game's time, but that can be wrong, so it is not read.
    return Recording(layout, events, _start(summary[1]), question_marks=data[summary.start() - 2] == QUESTION_MARKS_ON)


def _size(cursor: Cursor) -> tuple[Grid, int]:
    (level,) = cursor.unpack("5xB")
    if level == CUSTOM:
        last_col, last_row, mine_count = cursor.unpack("BBH")
        return Grid(last_row + 1, last_col + 1), mine_count
    if level not in LEVELS:
        raise wrong_format("AVF")
    return LEVELS[level]


def _find(pattern: re.Pattern[bytes], cursor: Cursor) -> re.Match[bytes]:
    found = pattern.search(cursor.data, cursor.at)
    if found is None:
        raise damaged() if b"cs=" in cursor.data else cut_short()
    cursor.at = found.end()
    return found


def _start(summary: bytes) -> datetime | None:
    found = START.search(summary)
    if found is None:
        return None
    day, month, year, hour, minute, second = map(int, found.groups())
    return local_time(year, month, day, hour, minute, second)


def _events(cursor: Cursor, grid: Grid) -> Events:
    events = Events(grid)
    while True:
        code, x_high, low, x_low, hundredths, y_high, high, y_low = RECORD.unpack(cursor.take(RECORD.size))
        seconds = high << 8 | low
        if seconds == 0:
            return events
        if code not in EVENTS:
            raise damaged()
        events.add(EVENTS[code], x_high << 8 | x_low, y_high << 8 | y_low, 1000 * (seconds - 1) + 10 * hundredths)


def _check_ending(ending: bytes) -> None:
    """After the checksum come lines of settings, then the player's name and the program's."""
    lines = ending.partition(b"cs=")[2].split(b"\r")[1:]
    names = [line for line in lines if not line.startswith((b"RealTime:", b"Skin:"))]
    if len(names) < 2 or PROGRAM.startswith(names[-1]):
        raise cut_short()
    if any(ending.endswith(COPYRIGHT[:length]) for length in range(2, len(COPYRIGHT))):
        raise cut_short()
