"""The sheets of an XLSX, XLS or ODS workbook as rows of text. Nothing here knows what a class list looks like."""

from collections.abc import Iterator
from datetime import date
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from classes.roster.display import Display, Ods, Xls, Xlsx, number_text
from classes.roster.rows import LAST_LINE, MOST_COLUMNS, Row, rows_of
from common.refusal import Refusal, gettext_noop
from common.text_files import OLE

MOST_UNPACKED_MB = 8  # a small archive can hold gigabytes
MOST_SHEETS = 100


class Sheet(NamedTuple):
    title: str
    rows: list[Row]  # those that hold something and are not hidden
    hidden_rows: list[Row]  # by a filter, or by hand
    is_alone: bool  # the workbook shows no other sheet


def read_sheets(data: bytes) -> Iterator[Sheet]:
    """The visible sheets, each read when it is asked for. The one that was open at saving comes first.

    Call this only through `run_in_child`, because a damaged or hostile file can crash the library.
    """
    book = _open(data)
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    if len(workbook.sheet_names) > MOST_SHEETS:
        raise Refusal(
            gettext_noop("This workbook has more than %(most)d sheets. Copy the names into a new one, or paste them."),
            most=MOST_SHEETS,
        )
    titles = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    open_title = book.open_sheet()
    for title in sorted(titles, key=lambda title: title != open_title):
        values = workbook.get_sheet_by_name(title)
        _check_range(values)
        display = book.display(title)
        rows = rows_of(_texts(values, display))
        hidden = [row for row in rows if row.line - 1 in display.hidden_rows]
        shown = [row for row in rows if row.line - 1 not in display.hidden_rows]
        yield Sheet(title, shown, hidden, is_alone=len(titles) == 1)


def _open(data: bytes) -> Xls | Xlsx | Ods:
    if data.startswith(OLE):
        return Xls(data)
    archive = ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MB * 1024 * 1024:
        raise Refusal(
            gettext_noop("This workbook holds more than %(most)d MB. Copy the names into a new one, or paste them."),
            most=MOST_UNPACKED_MB,
        )
    return Ods(archive) if "content.xml" in archive.namelist() else Xlsx(archive)


def _check_range(values: CalamineSheet) -> None:
    last_row, last_column = values.end or (0, 0)
    if last_row >= LAST_LINE or last_column >= MOST_COLUMNS:
        raise Refusal(
            gettext_noop(
                "This sheet goes past row %(row)d or column %(column)d. Copy the names into a new one, or paste them."
            ),
            row=LAST_LINE,
            column=MOST_COLUMNS,
        )


def _texts(values: CalamineSheet, display: Display) -> Iterator[tuple[int, list[str]]]:
    for row, cells in enumerate(values.to_python(skip_empty_area=False)):
        while cells and cells[-1] == "":
            cells.pop()
        yield row + 1, [_text(value, display.numbers.get((row, column))) for column, value in enumerate(cells)]


def _text(value: object, shown_number: str | None) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, int | float):
        return shown_number or number_text(value)
    return str(value)
