"""A small file cannot ask for much time or memory, or take the server down."""

import signal
import sys
import time
from io import BytesIO

import pytest
import xlsxwriter

from classes.roster import child_process
from classes.roster.child_process import ChildFailed, run_in_child
from classes.roster.files import read_file
from common.refusal import Refusal
from tests.classes.roster.workbooks import edited, ods, xls, xlsx, zipped

LIST = {"7B": [["Name"], ["Mia"]]}
linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory")


def refusal(data):
    assert len(data) < 256 * 1024
    with pytest.raises(Refusal) as refused:
        read_file(data)
    return str(refused.value)


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_too_many_sheets(write):
    assert "more than 100 sheets" in refusal(write({f"S{number}": [["x"]] for number in range(300)}))


def test_one_long_string_in_many_cells():
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:  # it stores each string once, as Excel does
        sheet = book.add_worksheet()
        for row in range(700):
            sheet.write_row(row, 0, ["-" * 2000] * 40)
    assert "too much text" in refusal(file.getvalue())


def test_a_cell_past_the_last_row_or_column():
    for reference in (b"OK2", b"A5001"):
        assert "past row 5000 or column 400" in refusal(edited(xlsx(LIST), {b'r="A2"': b'r="%s"' % reference}))


@linux
def test_a_cell_in_the_far_corner():
    assert "too large" in refusal(edited(xlsx(LIST), {b'r="A2"': b'r="XFD1048576"'}))


@linux
def test_a_cell_that_is_repeated_a_billion_times():
    cells = {b"<table:table-cell office": b'<table:table-cell table:number-columns-repeated="16000" office'}
    rows = {b"<table:table-row>": b'<table:table-row table:number-rows-repeated="32000">'}
    assert "too large" in refusal(edited(ods(LIST), cells | rows))


def test_an_archive_that_would_unpack_to_a_huge_size():
    assert "more than 8 MB" in refusal(edited(xlsx(LIST), {b"Mia": b"a" * 9_000_000}))


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_workbook_that_is_cut_short(write):
    assert "cannot be read as a workbook" in refusal(write(LIST)[:700])


@linux
def test_markup_with_a_cell_in_the_far_corner():
    assert "too large" in refusal(b'<Workbook><Table><Row><Cell ss:Index="99999999999">Mia')


def test_another_kind_of_archive():
    assert "cannot be read as a workbook" in refusal(zipped({"word/document.xml": "<document/>"}))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither signal")
def test_a_reader_that_crashes_or_computes_for_ever_is_stopped(monkeypatch):
    monkeypatch.setattr(child_process, "MOST_SECONDS", 600)
    for function, argument, ending in (
        (signal.raise_signal, signal.SIGABRT, signal.SIGABRT),
        (sum, range(10**15), signal.SIGPROF),
    ):
        with pytest.raises(ChildFailed) as failed:
            run_in_child(function, argument)
        assert failed.value.__cause__.returncode == -ending


@linux
def test_a_reader_gets_only_so_much_memory():
    assert run_in_child(bytes, 10) == bytes(10)
    with pytest.raises(ChildFailed) as failed:
        run_in_child(bytes, child_process.MOST_MEMORY)
    assert b"MemoryError" in failed.value.__cause__.stderr


def test_a_reader_that_waits_is_stopped_by_the_clock(monkeypatch):
    monkeypatch.setattr(child_process, "MOST_SECONDS", 0.1)
    with pytest.raises(ChildFailed):
        run_in_child(time.sleep, 600)
