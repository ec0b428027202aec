import io
import zipfile

import pytest

from games.mines.files.upload import read_file
from tests.cases import FOLDER
from tests.games.mines.files.boards import refusal

MBF = bytes([3, 2, 0, 1, 2, 0])


def test_a_typed_board_with_row_and_column_numbers_is_read():
    assert read_file("board-9x9.tsv", (FOLDER / "board-9x9.tsv").read_bytes()).rows == [
        ".........",
        ".........",
        "..*..*...",
        "......*..",
        ".........",
        "......*..",
        "*.*.*....",
        ".*..*.*..",
        ".........",
    ]


@pytest.mark.parametrize("name", ["board.mbf", "BOARD.MBF", "棋盘.Mbf"])
def test_mbf_is_known_by_its_name_in_any_case(name):
    assert read_file(name, MBF).rows == ["..*", "..."]


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "gb18030"])
@pytest.mark.parametrize(
    "text", ["..*\n...", "第一关\r\n。。＊\r\n。。。", "。。＊\n。。。", "Ｐ，Ｐ，Ｏ，，，\nＰ，Ｐ，Ｐ，，，"]
)
def test_text_is_read_in_every_encoding(text, encoding, bom):
    assert read_file("board.txt", (bom + text).encode(encoding)).rows == ["..*", "..."]


def test_a_title_saved_by_western_windows_is_skipped():
    assert read_file("board.csv", "Board – café\n..*\n...".encode("cp1252")).rows == ["..*", "..."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "gb18030"])
def test_a_file_that_ends_inside_a_character_is_refused(encoding):
    assert "cut short" in refusal(read_file, "board.txt", "＊。\n。。\n。".encode(encoding)[:-1])


@pytest.mark.parametrize("name", ["board.xlsx", "board.csv", "board.mbf"])
def test_a_workbook_is_refused_with_what_to_do(name):
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    assert "Save the board as CSV" in refusal(read_file, name, workbook.getvalue())


@pytest.mark.parametrize("data", [MBF, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0"])
def test_another_binary_file_is_refused_with_what_to_do(data):
    assert "not text. Save the board as CSV" in refusal(read_file, "board", data)


@pytest.mark.parametrize("unit", ["\n", ",", " ", "*", "* ", "O ", "1", "1,", "*.\n", "x", "\u0315\u0300"])
def test_the_largest_upload_is_refused_in_few_words(unit):
    data = (unit * (256_000 // len(unit.encode()))).encode()
    assert len(refusal(read_file, "board.txt", data)) < 200
    assert len(refusal(read_file, "board.txt", data + b"x\nOP\nPPP")) < 200
