"""The same sheets as a workbook in each format."""

import zipfile
from io import BytesIO
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl
import xlwt


class Padded(NamedTuple):
    """A number with the format `0000`."""

    number: int


def xlsx(sheets, open_sheet=0, hidden_rows=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row, column, value in _cells(rows):
            cell = sheet.cell(row + 1, column + 1, value.number if isinstance(value, Padded) else value)
            if isinstance(value, Padded):
                cell.number_format = "0000"
        for row in hidden_rows:
            sheet.row_dimensions[row + 1].hidden = True
    book.active = open_sheet
    return saved(book)


def strict_xlsx(*args, **options):
    old, new = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    namespaces = {
        old + b"spreadsheetml/2006/main": new + b"spreadsheetml/main",
        old + b"officeDocument/2006/relationships": new + b"officeDocument/relationships",
    }
    return edited(xlsx(*args, **options), namespaces)


def xls(sheets, open_sheet=0, hidden_rows=()):
    book = xlwt.Workbook()
    padded = xlwt.easyxf(num_format_str="0000")
    for index, (title, rows) in enumerate(sheets.items()):
        sheet = book.add_sheet(title)
        sheet.sheet_visible = index == open_sheet
        for row, column, value in _cells(rows):
            sheet.write(row, column, *((value.number, padded) if isinstance(value, Padded) else (value,)))
        for row in hidden_rows:
            sheet.row(row).hidden = True
    return saved(book)


def ods(sheets, open_sheet=0, hidden_rows=()):
    """As LibreOffice writes it, with each row and each sheet filled out by one repeated element."""
    tables = ""
    for title, rows in sheets.items():
        tables += f'<table:table table:name="{title}">'
        for index, row in enumerate(rows):
            tables += '<table:table-row table:visibility="filter">' if index in hidden_rows else "<table:table-row>"
            tables += "".join(map(_ods_cell, row))
            tables += '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
        tables += '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
        tables += "</table:table>"
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "config")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    setting = f'<config:config-item config:name="ActiveTable">{list(sheets)[open_sheet]}</config:config-item>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {namespaces}>{body}</office:document-content>",
            "settings.xml": f"<office:document-settings {namespaces}>{setting}</office:document-settings>",
        }
    )


def _ods_cell(value):
    if value is None:
        return "<table:table-cell/>"
    if isinstance(value, str):
        return f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
    number, shown = (value.number, f"{value.number:04}") if isinstance(value, Padded) else (value, value)
    attributes = f'office:value-type="float" office:value="{number}"'
    return f"<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>"


def _cells(rows):
    for row, values in enumerate(rows):
        yield from ((row, column, value) for column, value in enumerate(values) if value is not None)


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, replacements):
    """An XLSX or ODS file with some of its markup replaced."""
    archive = zipfile.ZipFile(BytesIO(workbook))
    parts = {name: archive.read(name) for name in archive.namelist()}
    for old, new in replacements.items():
        assert any(old in part for part in parts.values()), old
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def with_picture(workbook, picture):
    archive = zipfile.ZipFile(BytesIO(workbook))
    return zipped({name: archive.read(name) for name in archive.namelist()} | {"xl/media/logo.png": picture})
