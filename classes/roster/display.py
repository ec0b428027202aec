"""What a spreadsheet shows and calamine does not tell: the open sheet, hidden rows, and the zeros in `0012`."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from posixpath import normpath
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

import xlrd

ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
ODS_CONFIG = "{urn:oasis:names:tc:opendocument:xmlns:config:1.0}"


@dataclass
class Display:
    """Of one sheet. Rows and columns count from 0."""

    hidden_rows: set[int] = field(default_factory=set)
    numbers: dict[tuple[int, int], str] = field(default_factory=dict)  # as they are shown, by row and column


def number_text(number: float, number_format: str = "") -> str:
    """A whole number has no decimal point, and a format such as `0000` pads it with zeros."""
    if number % 1:
        return str(number)
    return str(int(number)).zfill(len(number_format) if re.fullmatch("0+", number_format) else 0)


class Xlsx:
    """Tags are matched in any namespace, because Strict Open XML has its own."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        # Some exporters write a part's name in another case, or with backslashes, and Excel allows both.
        self.names = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        self.workbook = self._part("workbook.xml")
        self.sheets = self.workbook.findall("{*}sheets/{*}sheet")
        self.relationships = self._part("_rels/workbook.xml.rels")
        self.formats = self._number_formats()

    def open_sheet(self) -> str:
        view = self.workbook.find("{*}bookViews/{*}workbookView[@activeTab]")
        index = 0 if view is None else int(view.attrib["activeTab"])
        return self.sheets[index].attrib["name"] if index < len(self.sheets) else ""

    def display(self, title: str) -> Display:
        sheet = next(sheet for sheet in self.sheets if sheet.get("name") == title)
        key = next(value for name, value in sheet.items() if name.endswith("}id"))
        part = self._part(next(each.attrib["Target"] for each in self.relationships if each.get("Id") == key))
        display, row = Display(), -1
        for cells in part.iterfind("{*}sheetData/{*}row"):
            row, column = int(cells.get("r", row + 2)) - 1, -1  # a row or a cell without `r` follows the last
            if cells.get("hidden") in ("1", "true"):
                display.hidden_rows.add(row)
            for cell in cells:
                column = _column_index(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                if cell.get("t", "n") == "n" and (value := cell.findtext("{*}v")):
                    number = int(value) if value.isdecimal() else float(value)  # a float holds only 15 digits
                    display.numbers[row, column] = number_text(number, self.formats.get(cell.get("s", "0"), ""))
        return display

    def _number_formats(self) -> dict[str, str]:
        """By the index of the style that a cell names."""
        for relationship in self.relationships:
            if relationship.get("Type", "").endswith("/styles"):
                styles = self._part(relationship.attrib["Target"])
                codes = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
                used = styles.iterfind("{*}cellXfs/{*}xf")
                return {str(index): codes.get(style.get("numFmtId"), "") for index, style in enumerate(used)}
        return {}

    def _part(self, target: str) -> Element:
        path = normpath(PurePosixPath("/xl", target)).lstrip("/")
        return fromstring(self.archive.read(self.names[path.lower()]))


def _column_index(reference: str) -> int:
    """27 for "AB5"."""
    number = 0
    for letter in filter(str.isalpha, reference.upper()):
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


class Ods:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.content = fromstring(archive.read("content.xml"))

    def open_sheet(self) -> str:
        if "settings.xml" not in self.archive.namelist():
            return ""
        return fromstring(self.archive.read("settings.xml")).findtext(f".//*[@{ODS_CONFIG}name='ActiveTable']", "")

    def display(self, title: str) -> Display:
        table = next(each for each in self.content.iter(f"{ODS_TABLE}table") if each.get(f"{ODS_TABLE}name") == title)
        display = Display()
        for rows, cells in _with_places(table.iter(f"{ODS_TABLE}table-row"), "number-rows-repeated"):
            if not "".join(cells.itertext()).strip():  # the last row may stand for a million empty ones
                continue
            if cells.get(f"{ODS_TABLE}visibility", "visible") != "visible":
                display.hidden_rows.update(rows)
            for columns, cell in _with_places(iter(cells), "number-columns-repeated"):
                if (text := cell.findtext("{*}p", "")).isdecimal():
                    display.numbers.update(((row, column), text) for row in rows for column in columns)
        return display


def _with_places(elements: Iterator[Element], repeated: str) -> Iterator[tuple[range, Element]]:
    """An ODS file writes equal rows or cells once, with a count."""
    places = range(0)
    for element in elements:
        places = range(places.stop, places.stop + int(element.get(ODS_TABLE + repeated, 1)))
        yield places, element


class Xls:
    """The format is binary, so these facts take a second library."""

    def __init__(self, data: bytes) -> None:
        self.book = xlrd.open_workbook(
            file_contents=data,
            formatting_info=True,
            ragged_rows=True,
            logfile=sys.stderr,
            ignore_workbook_corruption=True,
        )

    def open_sheet(self) -> str:
        return next((sheet.name for sheet in self.book.sheets() if sheet.sheet_visible), "")  # xlrd's word for open

    def display(self, title: str) -> Display:
        sheet = self.book.sheet_by_name(title)
        display = Display(hidden_rows={row for row, info in sheet.rowinfo_map.items() if info.hidden})
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    number_format = self.book.format_map[self.book.xf_list[cell.xf_index].format_key].format_str
                    display.numbers[row, column] = number_text(cell.value, number_format or "")
        return display
