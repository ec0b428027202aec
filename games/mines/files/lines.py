"""Splitting a board's text into numbered lines of words, whatever keyboard or spreadsheet it came from."""

import re
from dataclasses import dataclass

from common.refusal import Refusal, gettext_noop
from common.text_files import LINE_END, WRAPPER_LINE
from common.typed import visible
from games.mines.grid import MAX_SIDE
from games.mines.layout import MINE, SAFE

BINARY = "10"
MARKS = (MINE + SAFE, "OP", BINARY, "X" + SAFE)  # each pair is a mine's mark, then a safe cell's
MAX_LINES = 2 * MAX_SIDE  # room for any title, and a bound on the work

# This table stands in for NFKC, which takes quadratic time on a run of combining marks.
PLAIN = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}  # full-width
    | {"。": ".", "｡": ".", "、": ",", "…": "..."}
    | dict.fromkeys("\"'“”‘’＂＇", "")  # no cell holds a separator, so quotes can be dropped
    | {"\x1a": ""}  # ends a DOS text file
)
SEPARATOR = re.compile("[,;|]")
WORD = re.compile(r"[^\s,;|]+")
DECIMAL_POINT = re.compile(r"[0-9]{1,2}\.0")  # a spreadsheet may write 1 as 1.0
ROW_NUMBER = re.compile(r"([0-9]{1,4})[.:)]?")


@dataclass(frozen=True)
class TextLine:
    number: int  # as an editor counts, from 1
    text: str
    words: tuple[str, ...]
    empty_row: int | None = None  # the line number of a spreadsheet's empty row just above this one

    @property
    def filled(self) -> list[int]:
        """The indexes of the columns that are not empty, if the line is read as a spreadsheet's row."""
        fields = SEPARATOR.split(self.text) if SEPARATOR.search(self.text) else self.text.split("\t")
        return [column for column, field in enumerate(fields) if field.strip()]

    @property
    def row_number(self) -> int | None:
        match = ROW_NUMBER.fullmatch(self.words[0])
        return int(match[1]) if match else None

    @property
    def unnumbered(self) -> tuple[str, ...]:
        return self.words if self.row_number is None else self.words[1:]


def split_lines(text: str) -> list[TextLine]:
    """The lines that are not empty."""
    lines: list[TextLine] = []
    empty_row = None
    for number, line in enumerate(LINE_END.split(visible(text).translate(PLAIN)), start=1):
        words = WORD.findall(line)
        if not words and lines and (SEPARATOR.search(line) or ("\t" in line and "\t" in lines[-1].text)):
            empty_row = empty_row or number
        if not words or WRAPPER_LINE.fullmatch(line):
            continue
        if len(lines) == MAX_LINES:
            raise Refusal(gettext_noop("This text has too many lines. A board has at most %(max)d rows."), max=MAX_SIDE)
        plain = tuple(word.removesuffix(".0") if DECIMAL_POINT.fullmatch(word) else word for word in words)
        lines.append(TextLine(number, line, plain, empty_row))
        empty_row = None
    return lines
