"""Rows of cells, the limits on their size, and splitting text into them at whatever separates its columns."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from classes.roster.words import heading_of, is_header
from common.refusal import Refusal, gettext_noop
from common.text_files import LINE_END, WRAPPER_LINE
from common.typed import excerpt, visible

# These leave room for any title, notes and marks, and bound the work of reading.
MOST_ROWS = 1000
LAST_LINE = 5000  # counting the empty ones
MOST_COLUMNS = 400
MOST_CELLS = 50_000  # counting the empty ones before a row's last
MOST_CHARACTERS = 500_000
LONGEST_LINE = 2000
HEADER_ROWS = 10  # how many rows may hold the title and the header
EXCERPT = 30
SEPARATORS = "\t;|,；｜，、"  # in the order tried, from the least likely to be part of a name
JOINERS = re.compile(r"(?<=[^\x00-\x7f])([\u200c\u200d])(?=[^\x00-\x7f])")  # these are part of Persian names
SPACES = re.compile(r"[^\S\u3000]+")  # but not the wide space that pads a Chinese name of two characters
RULE = re.compile(r"[-=_:+*#\s]*")  # a line drawn under a header, or an empty row
FORMULA_TEXT = re.compile(r'="(.*)"')  # how exports keep a leading zero


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet counts, from 1
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def excerpt(self) -> str:
        return excerpt(" ".join(self.filled), EXCERPT)


def tidy(text: str) -> str:
    """Remove invisible characters, and turn each run of spaces into one."""
    parts = JOINERS.split(text)
    shown = "".join(part if index % 2 else visible(part) for index, part in enumerate(parts))
    return SPACES.sub(" ", shown).strip()


def rows_of(table: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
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
        row = Row(line, tuple(cell and tidy(FORMULA_TEXT.sub(r"\1", cell[:LONGEST_LINE])) for cell in cells))
        if not all(map(RULE.fullmatch, row.filled)):
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise _too_long()
    return rows


def _too_long() -> Refusal:
    return Refusal(gettext_noop("This list has more than %(most)d lines. Send the list of one class."), most=MOST_ROWS)


def split_text(text: str) -> list[Row]:
    lines = LINE_END.split(text.replace("\x1a", "").removeprefix("\ufeff"))
    if len(lines) > LAST_LINE + 1:
        raise _too_long()
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE or "\0" in line:
            raise Refusal(gettext_noop("Line %(line)d cannot be read. Put one name on each line."), line=number)
    lines = ["" if WRAPPER_LINE.fullmatch(line) else line for line in lines]
    filled_lines = [line for line in lines if line.strip()]
    if len(filled_lines) > 2 * MOST_ROWS:
        raise _too_long()
    if separator := _separator(filled_lines):
        return rows_of(_records(lines, separator))
    spaced = any(all(map(heading_of, line.split())) and len(line.split()) > 1 for line in filled_lines[:HEADER_ROWS])
    if spaced and not any(heading_of(line) for line in filled_lines[:HEADER_ROWS]):
        return rows_of((number, _words(line)) for number, line in enumerate(lines, 1))
    return rows_of((number, [_unquoted(line)]) for number, line in enumerate(lines, 1))


def _separator(lines: list[str]) -> str:
    """The separator that splits a header, or else most lines. Empty if the list has only one column."""
    for separator in SEPARATORS:
        if any(separator in line and is_header(_cells(line, separator)) for line in lines[:HEADER_ROWS]):
            return separator
    if any(heading_of(line) for line in lines[:1]):
        return ""
    for separator in SEPARATORS:
        split = [line for line in lines if len(_cells(line, separator)) > 1]
        if 2 * len(split) > len(lines) and not (separator == "," and all(map(_is_inverted_name, split))):
            return separator
    return "\t" if any("\t" in line.strip() for line in lines) else ""


def _is_inverted_name(line: str) -> bool:
    """Whether the line is one name like "Smith, John", which is kept as it was typed."""
    return line.count(",") == line.count(", ") == 1 and not re.search(r"[\d@\"]|, \w\s*$", line)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _records(lines: list[str], separator: str) -> Iterable[tuple[int, list[str]]]:
    """Each CSV record with the number of its first line, since a quoted cell may run over several."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if "".join(lines[start - 1 : reader.line_num]).count('"') % 2 and "\n" in "".join(cells):
                raise csv.Error
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(gettext_noop("Line %(line)d opens a quotation mark that is never closed."), line=start) from None


def _words(line: str) -> list[str]:
    """Split at runs of spaces. If the columns are lined up with wide gaps, a single space is part of a name."""
    return re.split(r"\s{2,}" if re.search(r"\S\s{2,}\S", line) else r"\s+", line.strip())


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return quoted[1].replace('""', '"') if quoted else line
