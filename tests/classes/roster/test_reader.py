import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.refusal import Refusal
from tests.classes.roster.support import read

NAMES = ["Li Ming", "Mia", "Mia", "王芳"]


def names(text):
    return [pupil.name for pupil in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Li Ming\nMia\nMia\n王芳",
        "\n  Li\u00a0 Ming \r\n\r\nMia\u200e\rMia\n\n王芳\n\n",
        "Name\nLi Ming\nMia\nMia\n王芳",
        "Class 7B\nLi Ming\nMia\nMia\n王芳\nTotal: 4",
        "七年级（2）班名单\n\n学生姓名\nLi Ming\nMia\nMia\n王芳\n共4人",
        "1. Li Ming\n2. Mia\n3) Mia\n4、王芳\n5.",
        "Tigers\n1 Li Ming\n2 Mia\n3 Mia\n4王芳",
        "1、Li Ming\n2、Mia\n3、Mia\n4、王芳",
        "- Li Ming\n- Mia\n• Mia\n* 王芳",
        "Li Ming, Mia, Mia, 王芳",
        "Li Ming、Mia、Mia、王芳",
        '"Li Ming"\n"Mia"\n"Mia"\n"王芳"',
        "Li Ming,\nMia,\nMia,\n王芳,",
        "Li\tMing\n\tMia\n\tMia\n王\t芳",
        "Tigers,,\n,,\nNo.,Name,Gender\n1,Li Ming,M\n2,Mia,F\n,,\n3,Mia,F\n4,王芳,F\n5,,",
        "sep=;\nE-mail;Full name\na@b.cn;Li Ming\n;Mia\n;Mia\n;王芳",
        "| # | Pupil |\n|---|---|\n| 1 | Li Ming |\n| 2 | Mia |\n| 3 | Mia |\n| 4 | 王芳 |",
        "序号，姓名\n1，Li Ming\n2，Mia\n序号，姓名\n3，Mia\n4，王芳",
        "No.  Name     Sex\n1    Li Ming  M\n2    Mia      F\n3    Mia      F\n4    王芳     F",
        "Tigers\nNo.,Name,,No.,Name\n1,Li Ming,,4,王芳\n2,Mia,,5,\n3,Mia",
        "Family name,Given name\nLi,Ming\n,Mia\n,Mia\n王,芳",
        "Surname,Name\nLi,Ming\n,Mia\n,Mia\n王,芳",
        "1\tLi Ming\t男\t7B\t2012-03-04\n2\tMia\t女\t7B\t2012-05-06\n3\tMia\t女\t7B\t\n4\t王芳\t女\t7B\t",
        'Name,"Notes\n(private)"\nLi Ming,"tall,\nquiet"\nMia,\nMia,\n王芳,',
    ],
)
def test_the_same_class_however_it_is_written(text):
    assert names(text) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "学号,姓名\n0012,李明\n202401010123,王芳",
        "学号 姓名 性别\n0012 李明 男\n202401010123 王芳 女",
        "ID;Name\n0012;李明\n202401010123.0;王芳",
        "0012 李明\n202401010123王芳",
        "1,0012,李,明\n2,202401010123,王,芳",
        '名,姓,No.\n明,李,="0012"\n芳,王,202401010123',
    ],
)
def test_a_pupils_number_is_kept_as_it_is_written(text):
    assert read(text) == [("李明", "0012"), ("王芳", "202401010123")]


@pytest.mark.parametrize(
    "kept",
    [
        ["Smith, John", "O'Neil, Mary-Kate"],
        ["Li Ming", "Smith, John", "Mia"],
        ["0012", "3-12", "202401010123", "=1+1"],
        ["Pupil 001", "Pupil 002", "Mia 2"],
        ["李\u3000明", "阿依古丽·买买提", "علی\u200cرضا", "Nguyễn Văn An", "<b>Bo</b>"],
        ["Class 7 A", "Class 7 B", "Class 7 C"],
        ["班超", "Mia"],
    ],
)
def test_names_stay_as_they_were_typed(kept):
    assert names("\n".join(kept)) == kept


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n \n", "no names"),
        ("Name,Gender", "no names"),
        ("\nLi Ming,Mia Chen\nBo Wu,Ann Lee", "line 2 .* not clear which is the name"),
        ("李明,王芳\n张伟,刘洋", "line 1 .* not clear"),
        ("Ann,Lee,York\nBo,Wu,Leeds", "line 1 .* not clear"),
        ("Name,姓名\nMing,李明", "line 2 .* not clear"),
        ("ID,Name\n07,Mia\n08,", "Line 3 .* has no name"),
        ("ID,Name\n07,Mia\n08,Smith, John", "Line 3 .* more columns than the header"),
        ('ID,Name\n07,"Mia\n08,Bo', "Line 2 opens a quotation mark"),
        ("Mia\nJos\ufffd", "Line 2 .* broken character"),
        ("2.02401E+11,Mia\n2.02401E+11,Bo", "rounded the number on line 1"),
        ("Mia\nB\0", "Line 2 cannot be read"),
        ("Mia\n" + "o" * 81, "Line 2 .* too long"),
        ("Name\n" + "Mia\n" * 201, "at most 200 pupils, and line 202"),
        ("Mia\n" * 5000, "more than 1000 lines"),
        pytest.param("\n" * 200_000 + "Mia", "more than 1000 lines", id="blank lines"),
        pytest.param("Name" + ",x" * 400, "too many columns", id="columns"),
        pytest.param(("-," * 300 + "\n") * 200, "too many columns", id="cells"),
    ],
)
def test_an_unclear_list_is_refused_by_its_line(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be"])
def test_each_encoding(encoding):
    roster = read("序号\t姓名\r\n1\t李明\r\n2\tZoë\r\n".encode(encoding))
    assert [pupil.name for pupil in roster] == ["李明", "Zoë"]


@pytest.mark.parametrize(
    "data", [b"MIME-Version: 1.0\n\n<html>", b"%PDF-1.7\nMia", b"{\\rtf1 Mia}", b"GIF89a\x01\x02\x03\x04"]
)
def test_another_kind_of_file_is_refused_with_what_to_do(data):
    with pytest.raises(Refusal, match="Save it as CSV or XLSX"):
        read(data)


@given(st.lists(st.sampled_from([*'\n\n\t,;|"、 -=1', "Name", "姓", "名", "No.", "Mia", "李", "Class", "07", "F"])))
def test_any_text_is_read_or_refused(pieces):
    try:
        roster = read("".join(pieces))
    except Refusal:
        return
    assert roster
    assert all(pupil.name == pupil.name.strip() != "" for pupil in roster)


@pytest.mark.parametrize("number", ["1,001", "1 001"])
def test_a_number_that_a_spreadsheet_grouped_is_kept(number):
    assert read(f"{number}\tLi Ming") == [("Li Ming", number)]
