"""Replay files as other programs write them, and the games to put in them. ms-toollib reads the same bytes."""

import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Self

import ms_toollib

from games.mines.files.replays.mvf import bit_order
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN, Action, Click, play
from tests.games.mines.boards import random_layout, untouched

CODES = {name: code for code, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"], 1)}
CODES |= {"l": 10, "r": 11, "m": 12}
AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}
STARTED = 1_622_810_342  # 2021-06-04 12:39:02 UTC
SECRET = b"device-and-token"
CHORDS = ("mc mr", "lc rc rr lr", "lc rc lr rr", "rc lc lr rr", "rc lc rr lr")


@dataclass
class Game:
    layout: Layout
    events: list = field(default_factory=list)  # (name, x, y, milliseconds)
    won: bool = False
    question_marks: bool = False
    mode: int = 0

    @property
    def ms(self):
        return self.events[-1][3]

    @property
    def places(self):
        return [self.layout.grid.place(cell) for cell in range(self.layout.grid.size) if self.layout.is_mine(cell)]

    def do(self, names: str, row: int, col: int, *, after: int = 100) -> Self:
        at = self.ms + after if self.events else 0
        self.events += [(name, col * 16 + 5, row * 16 + 9, at) for name in names.split()]
        return self


def game_on(*rows, **settings):
    return Game(Layout.from_rows(rows), **settings)


def random_game(seed, grid=None, mines=10, *, slips=0.01):
    """Opens, flags and chords of every kind, a good share of them wasted, to a win or a loss."""
    rng = Random(seed)
    game = Game(random_layout(grid or Grid(8, 8), mines, rng))
    layout, position = game.layout, untouched(game.layout)
    while not (position.won or position.lost):
        cell = rng.randrange(layout.grid.size)
        mark, begun = position.view[cell], bool(game.events)
        if not begun and layout.is_mine(cell):
            continue
        if begun and rng.random() < 0.2:
            names, action = ("rc rr", Action.FLAG) if mark.isdigit() else ("mc mr", None)
        elif mark == HIDDEN:
            flags = begun and layout.is_mine(cell) != (rng.random() < slips) and layout.number(cell) > 0
            if layout.is_mine(cell) and not flags and rng.random() > slips:
                continue
            names, action = ("rc rr", Action.FLAG) if flags else ("lc lr", Action.OPEN)
        elif mark == FLAG:
            names, action = ("lc lr", None) if layout.is_mine(cell) else ("rc rr", Action.FLAG)
        else:
            names, action = (rng.choice(CHORDS), Action.OPEN) if mark != "0" else ("lc lr", None)
        if begun:
            game.do("mv", rng.randrange(layout.grid.rows), rng.randrange(layout.grid.cols), after=10)
        game.do(names, *layout.grid.place(cell), after=10 * rng.randrange(1, 30))
        position = play(layout, position, Click(action, cell)) if action else position
    game.won = position.won
    return game


def evf(game, version=4, *, summary=0, extra=b""):
    grid, marks = game.layout.grid, game.layout.marks
    head = bytes([version, summary | 0x80 * game.won]) + b"\x80" * (version >= 3)
    head += struct.pack(">BBHBHH", grid.rows, grid.cols, game.layout.mine_count, 16, game.mode, game.layout.bbbv())
    mines = int(marks.translate(str.maketrans("*.", "10")) + "0" * (-grid.size % 8), 2).to_bytes((grid.size + 7) // 8)
    start = STARTED * 10**6
    if version < 4:
        texts = [b"program", "王".encode("gb18030"), SECRET, b"", b"%d" % start, b"%d" % (start + 1), b"CN", SECRET]
        head += game.ms.to_bytes(3) + b"".join(text + b"\0" for text in texts[: 8 if version >= 2 else 7])
        records = (bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">HH", x, y) for name, x, y, ms in game.events)
        return head + mines + b"".join(records) + (b"\0" + b"c" * 32 if version % 2 else b"\xff")
    head += struct.pack(">I2sQQ", game.ms, b"CN", start, start + 1) + b"program\0"
    head += b"transcoder\0gbk\0" * bool(summary & 0x08) + "王\0".encode() + SECRET + b"\0\0"
    head += len(SECRET).to_bytes(2) + SECRET + mines + (b"\0\1speed\0" if extra else b"\0\0")
    records, last = [], (0, 0, 0)
    for name, x, y, ms in game.events:
        gap = ms - last[2]
        records += [b"\xff" + gap.to_bytes(2)] * (gap > 255)
        records += [struct.pack(">BBhh", CODES[name], gap * (gap <= 255), x - last[0], y - last[1]), extra]
        last = x, y, ms
    return head + b"".join(records) + b"\0\0\2cs"


def avf(game, *, stated_ms=None, trailer=b"\rRealTime: 1\rSkin: 3.1\r"):
    grid, count = game.layout.grid, game.layout.mine_count
    level = {(8, 8, 10): 3, (16, 16, 40): 4, (16, 30, 99): 5}.get((grid.rows, grid.cols, count), 6)
    head = bytes([52, 1, 2, 3, 4, level]) + struct.pack(">BBH", grid.cols - 1, grid.rows - 1, count) * (level == 6)
    head += b"".join(bytes([row + 1, col + 1]) for row, col in game.places)
    head += b"filler with a [ in it" + bytes([17 if game.question_marks else 127, 57])
    size = f"W{grid.cols}H{grid.rows}M{count}|" * (level == 6)
    time = f"{(stated_ms or game.ms) / 1000 + 1:.2f}"
    head += f"[{level - 3}|{size}4.6.2021.12:39:02:3390|4.12:39:09:7763|B{game.layout.bbbv()}T{time}]".encode()
    records = (
        struct.pack(
            "8B", AVF_CODES[name], x >> 8, seconds & 255, x & 255, ms % 1000 // 10, y >> 8, seconds >> 8, y & 255
        )
        for name, x, y, ms in game.events
        for seconds in [ms // 1000 + 1]
    )
    program = b"Minesweeper Arbiter 0.52.3. Copyright \xa9 2005-2006 Dmitriy I. Sukhomlynov"
    return head + b"\5\6\7\4\3" + b"".join(records) + bytes(8) + b"cs=" + b"c" * 16 + trailer + b"Zo\xeb\r" + program


def rmv(game, version=2, *, flags=(), extra=b""):
    grid, pixels = game.layout.grid, 16 * version
    places = b"".join(bytes([col, row]) for row, col in game.places)
    left, top = (12, 56) if version == 1 else (0, 0)
    records = (
        bytes([CODES[name]]) + ms.to_bytes(3) + struct.pack(">xhh", x * version + left, y * version + top) + extra
        for name, x, y, ms in game.events[1:]
    )
    sections = [
        b"Vienna Minesweeper.",
        b"\0\4\3ada\0\0" + bytes([len(SECRET)]) + SECRET,
        struct.pack(">IBBH", STARTED, grid.cols, grid.rows, game.layout.mine_count) + places,
        len(flags).to_bytes(2) + b"".join(bytes([col, row]) for row, col in flags),
        struct.pack("<?xBBHB", game.question_marks, game.mode, 3, game.layout.bbbv(), pixels)[: 1 + 3 * version],
    ]
    sections = (
        [
            b"\nLEVEL:Custom#SCORE:1.00#NAME:ada#NICK:ada#3BV:%d#NF:0#TIMESTAMP:1622810342#\n" % game.layout.bbbv(),
            *sections,
        ]
        if version == 1
        else [*sections, b"\0\0"]
    )
    events = b"".join(records) + b"\x12\0\0" + bytes([15 + game.won]) + game.ms.to_bytes(3) + game.ms.to_bytes(5)
    head = b"*rmv" + version.to_bytes(2) + b"\1\5" * (version == 2)
    head += struct.pack(">I6HIH", 0, *map(len, sections), len(events), 18)
    return head + b"".join(sections) + events + b"c" * 18


def samples(game):
    """(left, middle, right, x, y, milliseconds) after each event."""
    down = {"l": 0, "m": 0, "r": 0}
    for name, x, y, ms in game.events:
        if name != "mv":
            down[name[0]] = name[1] == "c"
        yield *down.values(), x, y, ms


def mvf(game, year=5, key=4321):
    grid, size = game.layout.grid, 6 if year in (6, 7) else 5
    head = (b"\x11Minesweeper Clone\x092004-200%d" % year).ljust(74 if size == 5 else 71) if year else bytes(7)
    head += struct.pack(">BBH5B", 6, 4, 2021, 12, 39, 2, 1, 1)
    figures = struct.pack(">HBH8x", game.ms // 1000, game.ms % 1000 // 10, game.layout.bbbv())
    head += figures if size == 5 else game.ms.to_bytes(3)
    head += struct.pack(">?BBH", game.question_marks, grid.cols, grid.rows, game.layout.mine_count)
    head += b"".join(bytes([col + 1, row + 1]) for row, col in game.places)
    head += b"\3ada" + key.to_bytes(2) + len(game.events).to_bytes(3)
    order, body = bit_order(key, size), []
    for left, middle, right, x, y, ms in samples(game):
        short = y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28
        plain = right | middle << 1 | left << 2 | (short if size == 5 else y + 32 << 3 | x + 32 << 14 | ms << 25)
        body.append(sum((plain >> bit & 1) << stored for bit, stored in enumerate(order)).to_bytes(size, "little"))
    return head + b"".join(body)


OLD_ENDING = b"ada".ljust(100) + b"\0" + b"c" * 20 + b"\0"


def old_mvf(game, ending=OLD_ENDING):
    grid = game.layout.grid
    head = struct.pack(">BBH", grid.cols, grid.rows, game.layout.mine_count)
    head += b"".join(bytes([col, row]) for row, col in game.places) + bytes([game.question_marks, 0])
    body = (
        struct.pack(">BBBHHx", ms // 1000, ms % 1000 // 10, left | middle << 1 | right << 2, x, y)
        for left, middle, right, x, y, ms in samples(game)
    )
    return head + b"".join(body) + struct.pack(">HB", game.ms // 1000, game.ms % 1000 // 10) + ending


# By a file name that tells the format.
MAKERS: dict[str, Callable[[Game], bytes]] = {
    "arbiter.avf": avf,
    **{f"{version}.rmv": partial(rmv, version=version) for version in (1, 2)},
    **{f"{version}.evf": partial(evf, version=version) for version in range(5)},
    **{f"200{year}.mvf": partial(mvf, year=year) for year in (0, 5, 6, 7, 8)},
    "0.96.mvf": old_mvf,
    "0.76.mvf": partial(old_mvf, ending=b"ada".ljust(100) + b"0123456789"),
    "0.75.mvf": partial(old_mvf, ending=b"0123456789"),
}


def oracle(name, data):
    """The file as ms-toollib reads it, wound to its end. A bad file can abort the interpreter."""
    video = getattr(ms_toollib, f"{name[-3:].title()}Video")(raw_data=list(data))
    video.parse()
    video.analyse()
    video.current_time = 1e9
    return video


def mines_of(video):
    return ["".join("*" if number < 0 else "." for number in row) for row in video.board]
