import pytest

from common.refusal import Refusal
from common.text_files import decode


@pytest.mark.parametrize("text", ["Müller\nJörg", "Zoë\nJosé", "Conceição,Renée\n", "O’Brien – “Bo”"])
def test_western_text_is_not_taken_for_chinese(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("text", ["李明\n王芳", "姓,名\n王,喆\n李,玥", "Mia,女\n陈Amy,女\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16", "utf-16-le", "utf-16-be"])
def test_chinese_is_read_in_each_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Варнова Ида\nКвилин Тимур\nБракова Уна\n", "cp1251"),
        ("座號,姓名\n1,陳語桐\n2,林柏翰\n3,黃詠晴\n", "big5"),
        ("氏名\n佐藤 さくら\n鈴木 翔太\n", "shift_jis"),
        ("Łukasz Wójcik\nPaweł Dąbrowski\nZofia Woźniak\n", "cp1250"),
    ],
)
def test_other_languages_are_read_as_windows_saves_them(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_half_a_character_at_the_end_means_that_the_file_is_cut_short():
    with pytest.raises(Refusal, match="cut short"):
        decode("李明\n王芳".encode()[:-1])


def test_a_stray_nul_does_not_make_a_file_utf_16():
    assert decode("姓,名\n李\0,明\n王,芳\n".encode()) == "姓,名\n李\0,明\n王,芳\n"


def test_a_picture_is_not_text():
    assert decode(b"GIF89a\x01\x02\x03\x04") is None
