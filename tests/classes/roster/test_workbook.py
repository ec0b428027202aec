import zipfile
from datetime import date
from io import BytesIO

import pytest
from openpyxl import Workbook

from classes.roster.reading import read_file
from common.refusal import Refusal


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_cells_are_read_as_the_sheet_shows_them():
    book = workbook(
        ["七年级2班"],
        [],
        [None, "学号", "姓", "名", "生日"],
        [None, 12, "李", "明", date(2012, 3, 4)],
        [None, 202401010123.0, "欧阳", "芳"],
    )
    book.active["B4"].number_format = "0000"
    book.active.merge_cells("A1:E1")
    roster = read_file(saved(book))
    assert roster.pupils == [("李明", "0012"), ("欧阳芳", "202401010123")]
    assert roster.unused == ["生日"]


def test_the_open_sheet_is_read_unless_it_is_empty():
    book = workbook(["Ann"])
    book.create_sheet().append(["Bo"])
    book.create_sheet()
    for active, name in enumerate(["Ann", "Bo", "Ann"]):
        book.active = active
        assert read_file(saved(book)).pupils == [(name, "")]


def test_a_refusal_names_the_sheets_own_row():
    with pytest.raises(Refusal, match="Line 4"):
        read_file(saved(workbook([], ["ID", "Name"], ["07", "Mia"], ["08"])))


def test_a_cut_workbook_is_refused():
    with pytest.raises(Refusal, match="cannot be read as an XLSX"):
        read_file(saved(workbook(["Mia"]))[:-200])


@pytest.mark.parametrize(("size", "message"), [(10, "cannot be read as an XLSX"), (9_000_000, "list of one class")])
def test_another_archive_is_refused_and_a_huge_one_is_not_unpacked(size, message):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(size))
    with pytest.raises(Refusal, match=message):
        read_file(file.getvalue())


def test_a_cover_sheet_is_passed_over_and_the_sheet_that_was_read_is_named():
    book = workbook(["Exported from the school office"])
    assert read_file(saved(book)).sheet == ""
    sheet = book.create_sheet("7B")
    sheet.append(["Name"]), sheet.append(["Ann"])
    roster = read_file(saved(book))
    assert (roster.pupils, roster.sheet) == ([("Ann", "")], "7B")
