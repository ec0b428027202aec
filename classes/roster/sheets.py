"""One sheet of an XLSX, XLS or ODS workbook, as rows of text."""

from collections.abc import Callable, Iterator
from datetime import date
from io import BytesIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from classes.roster.display import Display, Ods, Xls, Xlsx, number_text
from classes.roster.rows import HEADER_ROWS, LAST_LINE, MOST_COLUMNS, Row, Sheet, rows_of
from classes.roster.words import header_score
from common.refusal import Refusal, gettext_noop
from common.text_files import OLE

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MOST_UNPACKED_MB = 8  # a small archive can hold gigabytes
MOST_SHEETS = 100
LONGEST_COVER = 5  # rows, of a sheet that stands before the list


def read_workbook(data: bytes, wanted: int | None) -> Sheet:
    """Call this only through `run_in_child`, because a damaged or hostile file can crash the library."""
    # Only the child loads the library. Wine 8 cannot, and the server's tests for Windows run there.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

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

    def read(place: int) -> list[Row]:
        values = workbook.get_sheet_by_name(titles[place])
        _check_range(values)
        display = book.display(titles[place])
        return rows_of(_texts(values, display), {row + 1 for row in display.hidden_rows})

    return choose_sheet(titles, read, wanted, book.open_sheet())


def choose_sheet(titles: list[str], read: Callable[[int], list[Row]], wanted: int | None, open_title: str) -> Sheet:
    """The wanted sheet. Without one it is the open sheet, unless that is empty or is the cover of one with a header."""
    if wanted is not None and wanted < len(titles):
        return Sheet(read(wanted), titles, wanted)
    places = sorted(range(len(titles)), key=lambda place: titles[place] != open_title)
    sheets = (Sheet(rows, titles, place) for place in places if (rows := read(place)))
    first = next(sheets, Sheet([]))
    if _has_header(first) or len(first.rows) > LONGEST_COVER:
        return first
    return next(filter(_has_header, sheets), first)


def _has_header(sheet: Sheet) -> bool:
    return any(header_score(row.filled) for row in sheet.rows[:HEADER_ROWS])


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


def _check_range(values: "CalamineSheet") -> None:
    last_row, last_column = values.end or (0, 0)
    if last_row >= LAST_LINE or last_column >= MOST_COLUMNS:
        raise Refusal(
            gettext_noop(
                "This sheet goes past row %(row)d or column %(column)d. Copy the names into a new one, or paste them."
            ),
            row=LAST_LINE,
            column=MOST_COLUMNS,
        )


def _texts(values: "CalamineSheet", display: Display) -> Iterator[tuple[int, list[str]]]:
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
