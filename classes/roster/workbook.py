"""The rows of an XLSX workbook, as its cells show them."""

import re
import warnings
import zipfile
from datetime import date
from io import BytesIO
from typing import Any

from classes.roster.rows import Row, rows_of, too_long
from common.refusal import Refusal, gettext_noop

MOST_UNPACKED = 8 * 1024 * 1024  # a small archive can hold gigabytes
MOST_COLUMNS = 60
LAST_ROW = 5000


def read_workbook(data: bytes) -> list[Row]:
    try:
        return _read(data)
    except Refusal:
        raise
    except Exception as error:  # a damaged workbook can fail in any part of the library
        raise Refusal(
            gettext_noop("This file cannot be read as an XLSX workbook. Save it as XLSX or CSV, or paste its names.")
        ) from error


def _read(data: bytes) -> list[Row]:
    """The sheet that was open when it was saved or, if that is empty, the first that is not."""
    from openpyxl import load_workbook  # slow to import, and seldom needed

    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise too_long()
    with warnings.catch_warnings(action="ignore"):  # about styles, and features that it does not read
        book = load_workbook(BytesIO(data), read_only=True, data_only=True)
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
            cells = sheet.iter_rows(min_row=1, max_row=LAST_ROW, max_col=MOST_COLUMNS)
            rows = rows_of((line, _texts(row)) for line, row in enumerate(cells, 1))
            if rows and sheet.sheet_state == "visible":
                return rows
    return []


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
