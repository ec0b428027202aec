"""EVF 0 to 4, the open format of Metasweeper."""

import struct
from datetime import datetime

from games.mines.files.limits import check_size
from games.mines.files.replays.cursor import Cursor
from games.mines.files.replays.recording import (
    Event,
    Events,
    Recording,
    bad_mines,
    damaged,
    from_epoch,
    lay_mines,
    too_new,
    wrong_format,
)
from games.mines.grid import Grid
from games.mines.layout import Layout

NEWEST = 4
WON, NO_FLAGS, TRANSCODED = 0x80, 0x10, 0x08  # bits of the summary
MOUSE = range(Event.MOVE, Event.MIDDLE_TOGGLE + 1)
STEP = struct.Struct(">Bhh")  # milliseconds, x and y, each since the record before
END, WAIT, NUMBER_METRIC, TEXT_METRIC = 0, 255, 200, 201
# For each record that is not about the mouse, how many bytes follow its milliseconds.
OTHER_RECORDS = dict.fromkeys((81, 82, 83, 99), 0) | dict.fromkeys(range(100, 122), 2) | {NUMBER_METRIC: 10}
END_WITHOUT_CHECKSUM, OLD_CHECKSUM_SIZE = 255, 32


def read_evf(data: bytes) -> Recording:
    cursor = Cursor(data)
    version, summary = cursor.unpack("BB")
    if version > NEWEST:
        raise too_new("EVF", version) if version < 2 * NEWEST else wrong_format("EVF")
    # The settings say whether question marks were on, but programs disagree on which way round.
    rows, cols, mine_count, pixels, mode = cursor.unpack("xBBHBH2x" if version >= 3 else "BBHBH2x")
    grid = Grid(rows, cols)
    if not 0 < mine_count <= grid.size:
        raise wrong_format("EVF")
    check_size(grid)
    elapsed_ms = cursor.number(4 if version == NEWEST else 3)
    started_at = _details(cursor, summary) if version == NEWEST else _old_details(cursor, version)
    layout = _mines(cursor, grid, mine_count)
    events = Events(grid, pixels)
    (_read_events if version == NEWEST else _read_old_events)(cursor, events)
    return Recording(layout, events, started_at, mode=mode, won=bool(summary & WON), elapsed_ms=elapsed_ms)


def _details(cursor: Cursor, summary: int) -> datetime | None:
    """Skip the player's and the program's details, and return when the game began."""
    (start,) = cursor.unpack("2xQ8x")
    for _ in range(6 if summary & TRANSCODED else 4):
        cursor.text()
    cursor.take(cursor.number(2))  # the device id
    return from_epoch(start)


def _old_details(cursor: Cursor, version: int) -> datetime | None:
    start = [cursor.text() for _ in range(8 if version >= 2 else 7)][4]
    return from_epoch(int(start)) if start.isdigit() and len(start) < 20 else None


def _mines(cursor: Cursor, grid: Grid, mine_count: int) -> Layout:
    bits = "".join(f"{byte:08b}" for byte in cursor.take((grid.size + 7) // 8))
    if bits.count("1") != mine_count:
        raise bad_mines()
    return lay_mines(grid, (grid.place(cell) for cell, bit in enumerate(bits) if bit == "1"), first=0)


def _read_events(cursor: Cursor, events: Events) -> None:
    for _ in range(cursor.number(2)):  # the names of metrics
        cursor.text()
    at_ms = x = y = 0
    while (code := cursor.take(1)[0]) != END:
        if code in MOUSE:
            ms, across, down = STEP.unpack(cursor.take(STEP.size))
            at_ms, x, y = at_ms + ms, x + across, y + down
            events.add(code, x, y, at_ms)
        elif code in OTHER_RECORDS:
            at_ms += cursor.take(1 + OTHER_RECORDS[code])[0]
        elif code == WAIT:
            at_ms += cursor.number(2)
        elif code == TEXT_METRIC:
            at_ms += cursor.take(3)[0]
            cursor.text()
        else:
            raise damaged()
    cursor.take(cursor.number(2))  # the checksum


def _read_old_events(cursor: Cursor, events: Events) -> None:
    while (code := cursor.number()) in MOUSE:
        high_ms, low_ms, x, y = cursor.unpack("BHHH")
        events.add(code, x, y, high_ms << 16 | low_ms)
    if code == END:
        cursor.take(OLD_CHECKSUM_SIZE)
    elif code != END_WITHOUT_CHECKSUM:
        raise damaged()
