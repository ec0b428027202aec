"""CSV that opens properly in Excel, and workbooks in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from django.http import HttpResponse
from django.utils import timezone

from common.responses import attachment

BOM = "\ufeff"  # without a byte order mark, Excel garbles Chinese
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
COLUMN_WIDTH = 22  # in characters


class Sheet(NamedTuple):
    title: str
    header: Sequence[object]
    rows: Iterable[Sequence[object]]


def csv_response(filename: str, header: Sequence[object], rows: Iterable[Sequence[object]]) -> HttpResponse:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in chain([header], rows))
    return HttpResponse(BOM + text.getvalue(), "text/csv; charset=utf-8", headers=attachment(filename))


def xlsx_response(filename: str, sheets: Iterable[Sheet]) -> HttpResponse:
    """Numbers stay numbers, and None is an empty cell. The rest is text, so `0012` and `=1+1` stay as they are."""
    from xlsxwriter import Workbook  # slow to import, and seldom needed

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        text = book.add_format({"num_format": "@"})
        heading = book.add_format({"num_format": "@", "bold": True, "text_wrap": True})
        for title, header, rows in sheets:
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, len(header) - 1, COLUMN_WIDTH)
            for row, values in enumerate([header, *rows]):
                for column, value in enumerate(values):
                    if isinstance(value, int | float):
                        sheet.write_number(row, column, value)
                    elif value is not None:
                        sheet.write_string(row, column, str(value), text if row else heading)
    return HttpResponse(file.getvalue(), XLSX, headers=attachment(filename))


def seconds(ms: int | None) -> float | None:
    return None if ms is None else ms / 1000


def _cell(value: object) -> object:
    if isinstance(value, datetime):
        return f"{timezone.localtime(value):%Y-%m-%d %H:%M:%S}"
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"  # or a spreadsheet would run a user's text as a formula
    return value
