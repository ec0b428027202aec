"""A sheet as rows of tidy cells, and the limits on its size."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from common.refusal import Refusal, gettext_noop
from common.typed import excerpt, visible

# These leave room for any title, notes and marks, and bound the work of reading.
MOST_ROWS = 1000
LAST_LINE = 5000  # counting the empty ones
MOST_COLUMNS = 400
MOST_CELLS = 50_000  # counting the empty ones before a row's last
MOST_CHARACTERS = 500_000
LONGEST_LINE = 2000
HEADER_ROWS = 15  # how many rows may hold the title and the header
EXCERPT = 30
JOINERS = re.compile(r"(?<=[^\x00-\x7f])([\u200c\u200d])(?=[^\x00-\x7f])")  # these are part of Persian names
SPACES = re.compile(r"[^\S\u3000]+")  # but not the wide space that pads a Chinese name of two characters
RULE = re.compile(r"[-=_:+*#\s]*")  # a line drawn under a header, or an empty row
FORMULA_TEXT = re.compile(r"""^(?:="(.*)"|'(\d+))$""")  # how exports keep a leading zero
FORMULA_ERROR = re.compile(r"#(N/A|(REF|VALUE|DIV/0|NULL|NUM)!|NAME\?)")  # in a workbook, calamine gives an empty cell


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet counts, from 1
    cells: tuple[str, ...]
    hidden: bool = False  # by a filter, or by hand

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def excerpt(self) -> str:
        return excerpt(" ".join(self.filled), EXCERPT)


class Sheet(NamedTuple):
    rows: list[Row]
    titles: Sequence[str] = ()  # of all the visible sheets, if it is from a workbook
    place: int = 0  # among those


def tidy(text: str) -> str:
    """Remove invisible characters, and turn each run of spaces into one."""
    parts = JOINERS.split(text)
    shown = "".join(part if index % 2 else visible(part) for index, part in enumerate(parts))
    return SPACES.sub(" ", shown).strip()


def rows_of(table: Iterable[tuple[int, Sequence[str]]], hidden_lines: Container[int] = ()) -> list[Row]:
    """The rows that hold something, from each line's number and cells."""
    rows: list[Row] = []
    cell_count = character_count = 0
    for line, cells in table:
        if not any(cells):
            continue
        cell_count += len(cells)
        character_count += sum(map(len, cells))
        if len(cells) > MOST_COLUMNS or cell_count > MOST_CELLS or character_count > MOST_CHARACTERS:
            raise Refusal(
                gettext_noop("This list has too many columns, or too much text. Keep only the names and the numbers.")
            )
        tidied = (cell and tidy(FORMULA_TEXT.sub(r"\1\2", cell[:LONGEST_LINE])) for cell in cells)
        row = Row(line, tuple("" if FORMULA_ERROR.fullmatch(cell) else cell for cell in tidied), line in hidden_lines)
        if not all(map(RULE.fullmatch, row.filled)):
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise too_long()
    return rows


def too_long() -> Refusal:
    return Refusal(gettext_noop("This list has more than %(most)d lines. Send the list of one class."), most=MOST_ROWS)
