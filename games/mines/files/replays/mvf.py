"""MVF, from Minesweeper Clone. It stores samples of the mouse's state, not events."""

import struct
from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt
from operator import getitem

from common.text_files import cut_short
from games.mines.files.replays.cursor import Cursor
from games.mines.files.replays.recording import (
    CHEAT,
    KNOWN_BOARD,
    STANDARD,
    Event,
    Events,
    Recording,
    lay_mines,
    local_time,
    wrong_format,
)
from games.mines.grid import Grid
from games.mines.layout import Layout

Sample = tuple[int, int, int, int]  # the buttons that are down, x, y, milliseconds

SIGNATURE, BLANK_SIGNATURE = b"\x11M", b"\0\0"
YEAR_AT = 27  # the last digit of the copyright's year tells the version
MODES = {3: KNOWN_BOARD, 4: CHEAT}
LEFT, MIDDLE, RIGHT = 4, 2, 1
PRESSES = {LEFT: Event.LEFT_DOWN, RIGHT: Event.RIGHT_DOWN, MIDDLE: Event.MIDDLE_DOWN}
RELEASES = {LEFT: Event.LEFT_UP, RIGHT: Event.RIGHT_UP, MIDDLE: Event.MIDDLE_UP}
OLD_SAMPLE = struct.Struct(">BBBHHx")
OLD_BUTTONS = [(bits & 1) * LEFT | bits & MIDDLE | (bits >> 2 & 1) * RIGHT for bits in range(256)]


def read_mvf(data: bytes) -> Recording:
    if data.startswith(BLANK_SIGNATURE):  # a patched 0.97
        return _read(Cursor(data, 7), sample_size=5)
    if not data.startswith(SIGNATURE):
        return _read_old(data)
    year = Cursor(data, YEAR_AT).take(1)
    if year in b"58":  # 0.97
        return _read(Cursor(data, 74), sample_size=5)
    if year in b"67":
        return _read(Cursor(data, 71), sample_size=6)
    raise wrong_format("MVF")


def _read(cursor: Cursor, *, sample_size: int) -> Recording:
    month, day, year, hour, minute, second, mode = cursor.unpack("BBHBBBxB")
    cursor.take(13 if sample_size == 5 else 3)  # Clone's figures are skipped, as its clock starts at the first press
    question_marks = bool(cursor.number())
    layout = _board(cursor, first=1)
    cursor.take(cursor.number())  # the player's name
    key, count = cursor.number(2), cursor.number(3)
    plain = _unshuffle(cursor.take(count * sample_size), key, sample_size)
    events = _events(layout.grid, map(_short_sample if sample_size == 5 else _long_sample, plain))
    started_at = local_time(year, month, day or 1, hour, minute, second)  # Clone 2007 can lose the day
    return Recording(layout, events, started_at, question_marks, MODES.get(mode, STANDARD))


def _board(cursor: Cursor, *, first: int) -> Layout:
    cols, rows, mine_count = cursor.unpack("BBH")
    if not 0 < mine_count <= rows * cols or min(rows, cols) > 30:  # Clone's largest board is 24 by 30
        raise wrong_format("MVF")
    return lay_mines(Grid(rows, cols), ((row, col) for col, row in cursor.pairs(mine_count)), first=first)


def bit_order(key: int, sample_size: int) -> list[int]:
    """Where each bit of a sample is stored. The key picks the shuffle."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(value) * 10**8):08d}"[:8] for value in values[:sample_size])
    return sorted(range(len(digits)), key=digits.__getitem__)


def _unshuffle(data: bytes, key: int, size: int) -> Iterator[int]:
    plain_bit = {stored: 1 << plain for plain, stored in enumerate(bit_order(key, size))}
    # One table for each byte of a sample maps the byte's value to its unshuffled bits.
    tables = [
        [sum(plain_bit[8 * byte + bit] for bit in range(8) if value >> bit & 1) for value in range(256)]
        for byte in range(size)
    ]
    return (sum(map(getitem, tables, sample)) for sample in struct.iter_unpack(f"{size}B", data))


def _short_sample(bits: int) -> Sample:
    return bits & 7, bits >> 12 & 511, bits >> 3 & 511, 10 * (bits >> 21 & 127) + 1000 * (bits >> 28 & 1023)


def _long_sample(bits: int) -> Sample:
    return bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32, bits >> 25 & (2**22 - 1)


def _read_old(data: bytes) -> Recording:
    """0.96 and older have no header and no count of samples, so a cut shows only as a game that does not end."""
    cursor = Cursor(data)
    layout = _board(cursor, first=0)
    (question_marks,) = cursor.unpack("?x")
    end = len(data) - _old_ending_size(data)
    if end < cursor.at:
        raise cut_short()
    seconds, hundredths = Cursor(data, end).unpack("HB")
    whole = cursor.take((end - cursor.at) // OLD_SAMPLE.size * OLD_SAMPLE.size)
    events = _events(layout.grid, _old_samples(whole, 1000 * seconds + 10 * hundredths))
    return Recording(layout, events, None, question_marks, decided=True)


def _old_ending_size(data: bytes) -> int:
    """The ending holds the time, from 0.76 a name of 100 bytes, and a checksum: ten digits, or from 0.8 22 bytes."""
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        return 125
    return 113 if data[-13:-10] == b"   " else 13


def _old_samples(data: bytes, final_ms: int) -> Iterator[Sample]:
    last_x = last_y = last_ms = 0
    for seconds, hundredths, buttons, x, y in OLD_SAMPLE.iter_unpack(data):
        at_ms = 1000 * seconds + 10 * hundredths
        if not last_ms <= at_ms <= final_ms:
            break
        last_x, last_y, last_ms = x, y, at_ms
        yield OLD_BUTTONS[buttons], x, y, at_ms
    if not last_ms or final_ms - last_ms > 1000:  # so those bytes were not the game's time
        raise cut_short()
    yield 0, last_x, last_y, final_ms


def _events(grid: Grid, samples: Iterable[Sample]) -> Events:
    events, before = Events(grid), 0
    for down, x, y, at_ms in samples:
        if down != before:
            for changed, codes in ((down & ~before, PRESSES), (before & ~down, RELEASES)):
                for button, code in codes.items():
                    if changed & button:
                        events.add(code, x, y, at_ms)
            before = down
    return events
