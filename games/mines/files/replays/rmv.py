"""RMV 1 and 2, from Viennasweeper."""

import struct

from common.text_files import cut_short
from games.mines.files.replays.cursor import Cursor
from games.mines.files.replays.recording import (
    CELL_PIXELS,
    Event,
    Events,
    Recording,
    damaged,
    from_epoch,
    lay_mines,
    too_new,
    wrong_format,
)
from games.mines.grid import Grid

SIGNATURE = b"*rmv"
SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "settings", "events", "checksum"),
    2: ("program", "player", "board", "flags", "settings", "extensions", "events", "checksum"),
}
BOARD_CORNER = {1: (12, 56), 2: (0, 0)}  # version 1 measures from the corner of the window
MOUSE = struct.Struct(">Ihh")  # the time in three bytes and the buttons in one, x, y
TIMESTAMP, SHORT_MOVE = 0, 28
CELL_REDRAWS = {*range(9, 15), *range(18, 28)}
LOST, WON, STOPPED = 15, 16, 17


def read_rmv(data: bytes) -> Recording:
    version, sections = _sections(data)
    try:
        return _recording(version, sections)
    except struct.error:  # the file is whole, but a section is not
        raise damaged() from None


def _sections(data: bytes) -> tuple[int, dict[str, bytes]]:
    if not SIGNATURE.startswith(data[:4]):
        raise wrong_format("RMV")
    cursor = Cursor(data)
    (version,) = cursor.unpack("4xH")
    if version not in SECTIONS:
        raise too_new("RMV", version)
    sizes = cursor.unpack("4x6HIH" if version == 1 else "6x6HIH")
    if cursor.at + sum(sizes) > len(data):
        raise cut_short()
    return version, {name: cursor.take(size) for name, size in zip(SECTIONS[version], sizes, strict=True)}


def _recording(version: int, sections: dict[str, bytes]) -> Recording:
    seconds, cols, rows, mine_count = struct.unpack_from(">IBBH", sections["board"])
    places = struct.unpack_from(f"{2 * mine_count}B", sections["board"], 8)
    layout = lay_mines(Grid(rows, cols), zip(places[1::2], places[::2], strict=True), first=0)
    question_marks, mode = struct.unpack_from("?xB", sections["settings"])
    (pixels,) = struct.unpack_from("6xB", sections["settings"]) if version == 2 else (CELL_PIXELS,)

    events = Events(layout.grid, pixels)
    for col, row in struct.iter_unpack("BB", sections["flags"][2:]):
        events.add(Event.EARLY_FLAG, col * pixels, row * pixels, 0)
    events.add(Event.LEFT_DOWN, 0, 0, 0)  # the first press is not stored
    ending, elapsed_ms = _read_events(sections["events"], version, events)
    started_at = from_epoch(seconds * 10**6)
    return Recording(layout, events, started_at, question_marks, mode, won=ending == WON, elapsed_ms=elapsed_ms)


def _read_events(data: bytes, version: int, events: Events) -> tuple[int, int]:
    """Returns how the game ended, and its time."""
    left, top = BOARD_CORNER[version]
    at = 0
    while at + 4 <= len(data):
        code = data[at]
        if Event.MOVE <= code <= Event.MIDDLE_UP:
            time_and_buttons, x, y = MOUSE.unpack_from(data, at + 1)
            events.add(code, x - left, y - top, time_and_buttons >> 8)
            at += 1 + MOUSE.size
        elif code in CELL_REDRAWS or (code, version) == (SHORT_MOVE, 2):
            at += 3
        elif (code, version) == (TIMESTAMP, 1):
            at += 5
        elif code in (LOST, WON, STOPPED):
            return code, int.from_bytes(data[at + 1 : at + 4])
        else:
            break
    raise damaged()
