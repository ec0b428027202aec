from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from classes.roster.files import read_file
from common.refusal import Refusal
from tests.classes.roster.support import read
from tests.classes.roster.workbooks import Padded, edited, ods, saved, strict_xlsx, xls, xlsx, zipped

each_format = pytest.mark.parametrize("write", [xlsx, strict_xlsx, xls, ods])


@each_format
def test_the_open_sheet_is_read_as_it_is_shown(write):
    rows = [
        ["七年级2班"],
        [],
        [None, "学号", "姓", "名"],
        [None, Padded(12), "李", "明"],
        [None, Padded(13), "王", "伟"],
        [None, 202401010123, "欧阳", "芳"],
    ]
    workbook = write({"1班": [["姓名"], ["张三"]], "2班": rows}, open_sheet=1, hidden_rows=[4])
    assert read(workbook) == [("李明", "0012"), ("欧阳芳", "202401010123")]
    assert read(workbook, sheet=0) == [("张三", "")]


@each_format
def test_a_refusal_names_the_sheets_own_row(write):
    with pytest.raises(Refusal, match="Line 4"):
        read(write({"7B": [[], ["ID", "Name"], ["07", "Mia"], ["08"]]}))


def test_a_date_is_not_taken_for_a_number_and_a_merged_title_is_left_out():
    book = Workbook()
    for row in (["Class 7B"], ["Mia", date(2012, 3, 4)], ["Bo", date(2012, 5, 6)]):
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    assert read(saved(book)) == [("Mia", ""), ("Bo", "")]


def test_a_long_number_keeps_every_digit_and_cells_need_no_references():
    workbook = xlsx({"7B": [["Name", "ID"], ["Mia", 7], ["Bo", Padded(8)]]})
    changes = {b"<v>7</v>": b"<v>110101201203041234</v>", b' r="3"': b"", b' r="A3"': b"", b' r="B3"': b""}
    assert read(edited(workbook, changes)) == [("Mia", "110101201203041234"), ("Bo", "0008")]


def test_the_parts_of_a_workbook_may_be_named_as_on_windows():
    archive = ZipFile(BytesIO(xlsx({"7B": [["Name", "ID"], ["Bo", Padded(8)]]})))
    parts = {name.replace("/", "\\").replace("sheet1", "Sheet1"): archive.read(name) for name in archive.namelist()}
    assert read(zipped(parts)) == [("Bo", "0008")]


def test_a_line_break_in_a_cell_is_a_space():
    assert read(xlsx({"7B": [["Ann_x000D_\nLee"]]})) == [("Ann Lee", "")]


def test_a_formula_that_failed_gets_no_card():
    with pytest.raises(Refusal, match=r"Line 3 .* has no name"):
        read(xlsx({"7B": [["ID", "Name"], [1001, "Ann"], [1002, "#N/A"]]}))


def test_an_empty_or_hidden_sheet_is_passed_over():
    book = Workbook()
    book.active.append(["Ann"])
    book.active.sheet_state = "hidden"
    book.create_sheet().append(["Bo"])
    book.active = book.create_sheet()
    assert read(saved(book)) == [("Bo", "")]


def test_a_cover_sheet_is_passed_over_and_the_sheet_that_was_read_is_named():
    cover = {"Cover": [["Exported from the school office"]]}
    sheet = read_file(xlsx(cover | {"7B": [["Name"], ["Ann"]]}))
    assert (sheet.titles, sheet.place, sheet.rows[1].cells) == (["Cover", "7B"], 1, ("Ann",))


def test_a_sheet_that_is_not_read_may_be_too_long():
    assert read(xlsx({"7B": [["Name"], ["Ann"]], "School": [["Bo"]] * 1001})) == [("Ann", "")]
