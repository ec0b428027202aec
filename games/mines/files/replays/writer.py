"""A finished game as EVF 4."""

import struct
from collections.abc import Iterator
from datetime import timedelta

from games.mines import rules
from games.mines.buttons import Button, MouseClick
from games.mines.files.replays.evf import END, NEWEST, NO_FLAGS, STEP, WAIT, WON
from games.mines.files.replays.reader import RecordedGame
from games.mines.files.replays.recording import CELL_PIXELS, EPOCH, KNOWN_BOARD, MAX_MS, STANDARD, Event
from games.mines.grid import Grid
from games.mines.rules import HIDDEN, Action, Click, Position

PROGRAM = b"puzzlesite"
UNKNOWN_COUNTRY = b"XX"
NO_QUESTION_MARKS = 0x80
GESTURES = {
    Button.LEFT: (Event.LEFT_DOWN, Event.LEFT_UP),
    Button.RIGHT: (Event.RIGHT_DOWN, Event.RIGHT_UP),
    # A chord uses both buttons, because ms-toollib rejects the middle one before the first cell is open.
    Button.BOTH: (Event.LEFT_DOWN, Event.RIGHT_DOWN, Event.RIGHT_UP, Event.LEFT_UP),
}


def write_evf(game: RecordedGame, player: str) -> bytes:
    layout, grid = game.layout, game.layout.grid
    flagged = any(click.changed and click.button is Button.RIGHT for click in game.clicks)
    summary = WON * game.end.won | NO_FLAGS * (not flagged)
    mode, elapsed_ms = KNOWN_BOARD if game.given else STANDARD, min(game.elapsed_ms, MAX_MS)
    start = ((game.started_at or EPOCH) - EPOCH) // timedelta(microseconds=1)
    bits = "".join("01"[layout.is_mine(cell)] for cell in range(grid.size))
    return b"".join(
        [
            struct.pack(">5BH", NEWEST, summary, NO_QUESTION_MARKS, grid.rows, grid.cols, layout.mine_count),
            struct.pack(">BHHI", CELL_PIXELS, mode, layout.bbbv(), elapsed_ms),
            struct.pack(">2sQQ", UNKNOWN_COUNTRY, start, start + 1000 * elapsed_ms),
            *(text + b"\0" for text in (PROGRAM, player.encode(), b"", b"")),  # no contest tag, no unique tag
            bytes(2),  # no device id
            bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, grid.size, 8)),
            bytes(2),  # no metrics
            *_records(grid, _events(game)),
            bytes([END, 0, 0]),  # no checksum
        ]
    )


def _events(game: RecordedGame) -> Iterator[tuple[Event, int, int]]:
    clicks = list(_portable(game))
    if game.end.over:  # the game's time is the server's, which can be a little later than the page's
        clicks[-1] = clicks[-1]._replace(at_ms=game.elapsed_ms)
    cell = clicks[0].cell if clicks else 0
    yield Event.MOVE, cell, 0  # a file may not begin with a wait
    for button, cell, at_ms, _changed in clicks:
        yield from ((event, cell, at_ms) for event in GESTURES[button])
    if not game.end.over:
        yield Event.MOVE, cell, game.elapsed_ms


def _portable(game: RecordedGame) -> Iterator[MouseClick]:
    """The clicks, changed where needed so that other programs replay them to the same result."""
    grid = game.layout.grid
    position = Position.untouched(grid, game.layout.mine_count)
    for click in game.clicks:
        if not click.changed:
            # A left click on a flag before the start confuses ms-toollib, and a right click that wiped a question
            # mark would set a flag. Both are moved off the board, where they still count as clicks.
            hidden = position.view[click.cell : click.cell + 1] == HIDDEN
            aside = {Button.LEFT: position.all_closed, Button.RIGHT: hidden, Button.BOTH: False}[click.button]
            yield click._replace(cell=grid.size) if aside else click
            continue
        yield click
        position = rules.play(game.layout, position, Click(Action(click.action), click.cell))


def _records(grid: Grid, events: Iterator[tuple[Event, int, int]]) -> Iterator[bytes]:
    last_ms = last_x = last_y = 0
    for event, cell, at_ms in events:
        gap = max(min(at_ms, MAX_MS) - last_ms, 0)
        last_ms += gap
        while gap > 0xFF:
            wait = min(gap, 0xFFFF)
            yield struct.pack(">BH", WAIT, wait)
            gap -= wait
        x, y = _pointer(grid, cell)
        yield bytes([event]) + STEP.pack(gap, x - last_x, y - last_y)
        last_x, last_y = x, y


def _pointer(grid: Grid, cell: int) -> tuple[int, int]:
    if cell == grid.size:
        return grid.cols * CELL_PIXELS, grid.rows * CELL_PIXELS
    row, col = grid.place(cell)
    return col * CELL_PIXELS + CELL_PIXELS // 2, row * CELL_PIXELS + CELL_PIXELS // 2
