"""The rows of an XLSX workbook, as its cells show them."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from typing import Any, NamedTuple

from classes.roster.rows import EXCERPT, TOP, Row, rows_of, too_long
from classes.roster.words import is_header
from common.refusal import Refusal, gettext_noop

MOST_UNPACKED = 8 * 1024 * 1024  # a small archive can hold gigabytes
MOST_COLUMNS = 60
LAST_ROW = 5000
LONGEST_COVER = 5  # rows, of a sheet that stands before the list


class Sheet(NamedTuple):
    rows: list[Row]
    title: str = ""  # if the workbook has others

    @property
    def has_header(self) -> bool:
        return any(is_header(row.cells) for row in self.rows[:TOP])


def read_workbook(data: bytes) -> Sheet:
    try:
        return _read(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail in any part of the library
        raise Refusal(
            gettext_noop("This file cannot be read as an XLSX workbook. Save it as XLSX or CSV, or paste its names.")
        ) from error


def _read(data: bytes) -> Sheet:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise too_long()
    with warnings.catch_warnings(action="ignore"):  # about styles, and features that it does not read
        sheets = _sheets(load_workbook(BytesIO(data), read_only=True, data_only=True))
        first = next(sheets, Sheet([]))
        if first.has_header or len(first.rows) > LONGEST_COVER:
            return first
        return next((sheet for sheet in sheets if sheet.has_header), first)


def _sheets(book: Any) -> Iterator[Sheet]:
    """Those that show anything, from the one that was open when it was saved."""
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sorted(visible, key=lambda sheet: sheet is not book.active):
        cells = sheet.iter_rows(min_row=1, max_row=LAST_ROW, max_col=MOST_COLUMNS)
        if rows := rows_of((line, _texts(row)) for line, row in enumerate(cells, 1)):
            yield Sheet(rows, sheet.title[:EXCERPT] if len(visible) > 1 else "")


def _texts(cells: tuple[Any, ...]) -> list[str]:
    texts = ["" if cell.value is None else _text(cell.value, cell.number_format or "") for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(value: object, number_format: str) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(number_format) if re.fullmatch("0+", number_format) else 0)
    return str(value)
