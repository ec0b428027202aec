"""An uploaded replay, from its bytes to a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256

from common.refusal import Refusal, gettext_noop
from common.text_files import DOCUMENTS, cut_short
from games.mines.buttons import Button, MouseClick, since_game_began
from games.mines.files.replays.avf import read_avf
from games.mines.files.replays.evf import read_evf
from games.mines.files.replays.mouse import play_out
from games.mines.files.replays.mvf import read_mvf
from games.mines.files.replays.recording import (
    CHEAT,
    KNOWN_BOARD,
    MAX_MS,
    RECURSIVE,
    Recording,
    damaged,
    too_many_clicks,
)
from games.mines.files.replays.rmv import read_rmv
from games.mines.layout import Layout
from games.mines.rules import MAX_MOVES, Position

MAX_BYTES = 2 * 1024 * 1024
# Most of the formats have no signature, so the file's name chooses the reader.
READERS = {".avf": read_avf, ".evf": read_evf, ".mvf": read_mvf, ".rmv": read_rmv}


@dataclass(frozen=True)
class RecordedGame:
    layout: Layout
    clicks: Sequence[MouseClick]  # timed from the first that opens a cell
    end: Position
    elapsed_ms: int
    started_at: datetime | None
    given: bool  # the mines lay there before the first click, which was therefore not made safe

    @property
    def fingerprint(self) -> str:
        """A hash of the board and the clicks, which is the same for two files of one game."""
        clicks = [(click.button.value, click.cell, click.at_ms) for click in self.clicks]
        return sha256(repr((self.layout.rows, clicks)).encode()).hexdigest()


def read_replay(name: str, data: bytes) -> RecordedGame:
    recording = _recording(name, data)
    clicks, end = _play(recording)
    if recording.decided and not end.over:
        raise cut_short()
    opens = [click for click in clicks if click.changed and click.button is Button.LEFT]
    if not opens:
        raise Refusal(gettext_noop("This replay has no game in it: no cell is ever opened."))
    if sum(click.changed for click in clicks) > MAX_MOVES:
        raise too_many_clicks()

    start_ms = opens[0].at_ms
    elapsed_ms = _elapsed_ms(recording, clicks[-1].at_ms - start_ms, decided=end.over)
    timed = [
        click._replace(at_ms=min(max(click.at_ms - start_ms, 0), elapsed_ms)) for click in since_game_began(clicks)
    ]
    given = recording.mode in (KNOWN_BOARD, CHEAT) or recording.layout.is_mine(opens[0].cell)
    return RecordedGame(recording.layout, timed, end, elapsed_ms, recording.started_at, given)


def _recording(name: str, data: bytes) -> Recording:
    if len(data) > MAX_BYTES:
        raise Refusal(gettext_noop("This file is too large. A replay can be up to 2 MB."))
    if not data:
        raise Refusal(gettext_noop("This file is empty. Save or download it again."))
    if data.startswith(DOCUMENTS):
        raise Refusal(gettext_noop("This is an archive or a document, not a replay. Unpack it if it holds replays."))
    if (reader := READERS.get(name[-4:].lower())) is None:
        raise Refusal(gettext_noop("This is not a replay. Its name must end in .avf, .evf, .mvf or .rmv."))
    recording = reader(data)
    if recording.mode in RECURSIVE:
        raise Refusal(gettext_noop("This game was played with automatic chords or flags, which this site lacks."))
    return recording


def _play(recording: Recording) -> tuple[list[MouseClick], Position]:
    # Not every file tells truly whether question marks were on, so a win that fails is tried the other way.
    for question_marks in (recording.question_marks, not recording.question_marks):
        clicks, end = play_out(recording, question_marks=question_marks)
        if end.won or not recording.won:
            return clicks, end
    raise Refusal(gettext_noop("This replay is damaged: it says that the game was won, but its clicks do not win."))


def _elapsed_ms(recording: Recording, last_click_ms: int, *, decided: bool) -> int:
    """The time that the file states, unless its clicks contradict it."""
    if last_click_ms > MAX_MS:
        raise damaged()
    stated = recording.elapsed_ms
    if stated is None or stated < last_click_ms - 1000 or (decided and stated > last_click_ms + 1000):
        return last_click_ms
    return stated
