"""The first reading of the kinds of list that schools' systems export."""

import pytest

from classes.roster.files import encoding_choices, read_file
from common.refusal import Refusal
from tests.classes.roster.support import read

PAIR = [("Ida Varn", ""), ("Tom Quill", "")]


def names(source):
    return [pupil.name for pupil in read(source)]


@pytest.mark.parametrize(
    "text",
    [
        "First,Last\nIda,Varn\nTom,Quill",
        "given_name;family_name\nIda;Varn\nTom;Quill",
        "First Name [Required],Last Name [Required],Org Unit Path [Required]\nIda,Varn,/7B\nTom,Quill,/7B",
        "Student First Name*,Student Last Name*,Parent First Name\nIda,Varn,Eva\nTom,Quill,Max",
        "Legal Forename,Preferred Name,Legal Surname\nIda,Idy,Varn\nTom,Tommy,Quill",
        "Preferred Name,Surname,Form\nIda,Varn,7B\nTom,Quill,7B",
        "Name,Preferred Name\nIda Varn,Idy\nTom Quill,Tommy",
        "Name,First name\nIda Varn,Ida\nTom Quill,Tom",
        "Name,Surname\nIda,Varn\nTom,Quill",
        "Prénom;NOM;Classe\nIda;Varn;5e B\nTom;Quill;5e B",
        "Nom de l'élève;Né le\nIda Varn;01/02/2012\nTom Quill;03/04/2012",
        "Nr.;Vorname;Name\n1;Ida;Varn\n2;Tom;Quill",
        "Nombre,Apellidos\nIda,Varn\nTom,Quill",
        "Nº;Nome do aluno;Turma\n1;Ida Varn;7B\n2;Tom Quill;7B",
        "Adı;Soyadı\nIda;Varn\nTom;Quill",
        "№ п/п\tФ.И.О. ученика\n1\tIda Varn\n2\tTom Quill",
        "序号 No.,姓名 Name\n1,Ida Varn\n2,Tom Quill",
        "Röð,Nafn\n1,Ida Varn\n2,Tom Quill",
        "Ida Varn,Student\nTom Quill,Student",
        "Student,Ida Varn\nTeacher,Mara Kell\nStudent,Tom Quill",
        "Ida,Varn,7B,i@example.org\nTom,Quill,7C,t@example.org",
        "givenName,familyName,role\nIda,Varn,student\nMara,Kell,teacher\nTom,Quill,student\nOle,Holm,aide",
        "Name,Kind\nMara Kell,Teaching Assistant\nIda Varn,Student\nTom Quill,Student",
        "Teacher:,Mrs Kell\nClass:,7B\n\nName,Sex\nIda Varn,F\nTom Quill,M\nPrinted on 1 September 2024,",
        "Name,Quiz 1,Quiz 2\nOut of,10,20\nIda Varn,9,18\nTom Quill,8,\nClass average,8.5,18",
        "First,Last,Email,Quiz\nDate,,,1 Sep\nPoints,,,100\nIda,Varn,i@example.org,9\nTom,Quill,t@example.org,",
        "Name,Quiz\nPossible points,10\nTotal Points,10\nIda Varn,9\nTom Quill,7\nStd Dev,1\nHighest,9\nLowest,7",
        "Name,Role\nIda Varn,Student\nMara Kell,Co-teacher\nTom Quill,Student (guest)\nOle Holm,Designer",
        "Prénom;Nom;Profil\nIda;Varn;Élève\nMara;Kell;Personnel\nTom;Quill;Élève",
        "Name,Form\nGirls,\nIda Varn,7B\nBoys,\nTom Quill,7B",
        "Name,ID\nIda Varn,#N/A\nTom Quill,\n#REF!,#REF!\n0,",
        "Vorname;Langname\nIda;Varn\nTom;Quill",
        "Prenume;Nume\nIda;Varn\nTom;Quill",
        "Ime;Prezime\nIda;Varn\nTom;Quill",
        "Név\nIda Varn\nTom Quill",
        "छात्र का नाम,पिता का नाम\nIda Varn,Ole Varn\nTom Quill,Max Quill",
        "Class 7B\nTeacher: Mrs Kell\nIda Varn\nTom Quill\nPage 1 of 1",
    ],
)
def test_only_the_pupils_get_cards_and_their_names_are_whole(text):
    assert read(text.encode()) == PAIR


@pytest.mark.parametrize(
    "text",
    [
        'Student,ID,Section,Quiz 1\n    Points Possible,,,10\n"Varn, Ida",501,7B,9\n"Quill, Tom",502,7B,8',
        'Student,ID,Section,Q\n,,,Manual Posting\nPoints possibles,,,10\n"Varn, Ida",501,7B,9\n"Quill, Tom",502,7B,8',
        'Student,ID,Section\n"Varn, Ida",501,7B\n"Quill, Tom",502,7B\n"Student, Test",999,7B',
        'ID,Student Number,Name,Course\n1,501,"Varn, Ida",Art\n2,501,"Varn, Ida",Maths\n3,502,"Quill, Tom",Art',
    ],
)
def test_a_gradebooks_other_rows_are_left_out(text):
    assert read(text.encode()) == [("Varn, Ida", "501"), ("Quill, Tom", "502")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("First Name,Last Name,Middle Name\nIda,Varn,May\nTom,Quill,", ["Ida May Varn", "Tom Quill"]),
        ("Last Name,First Name,Middle Name\nVarn,Ida,May", ["Varn Ida May"]),
        ("Họ,Tên đệm,Tên\nNguyễn,Văn,An", ["Nguyễn Văn An"]),
        ("Фамилия;Имя;Отчество\nВарнова;Ида;Петровна", ["Варнова Ида Петровна"]),
        ("Nombre,Apellido paterno,Apellido materno\nAna,Ruiz,Gil", ["Ana Ruiz Gil"]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Gil", ["Ana Ruiz Gil"]),
        ("英文姓名,中文姓名\nChan Tai Man,陳大文", ["陳大文"]),
        ("姓名,职务\n欧阳岚,学生\n苏澈,班长\n林晚舟,学生", ["欧阳岚", "苏澈", "林晚舟"]),
        ("Nom;Prénom\nVARNEAU;Éloïse", ["VARNEAU Éloïse"]),
        ("姓名,性别\n欧阳岚,女\n苏澈,男\n班主任：王老师,\n制表日期：2024年9月1日,", ["欧阳岚", "苏澈"]),
        ("欧阳岚 苏澈 林晚舟\n何知夏 周以宁", ["欧阳岚", "苏澈", "林晚舟", "何知夏", "周以宁"]),
        ("佐藤 さくら\n鈴木 翔太", ["佐藤 さくら", "鈴木 翔太"]),
        ("Tom,Last\nIda,Varn", ["Tom Last", "Ida Varn"]),
        ("Ida Varn\nAnna List\nTom Quill", ["Ida Varn", "Anna List", "Tom Quill"]),
        ("Name,ID\nIda Varn,12\nTom Quill,13\nUna Brack,", ["Ida Varn", "Tom Quill", "Una Brack"]),
        ("Name,Quiz 1,Quiz 2\nIda Varn,9,8\nTom Quill,7,9\nUna Brack,,", ["Ida Varn", "Tom Quill", "Una Brack"]),
        ("Ann\nAdi\nIne\nPupil N\nBo", ["Ann", "Adi", "Ine", "Pupil N", "Bo"]),
        ("Name,Father's job\nIda Varn,Teacher\nTom Quill,Cook", ["Ida Varn", "Tom Quill"]),
    ],
)
def test_names_come_out_as_people_write_them(text, expected):
    assert names(text.encode()) == expected


@pytest.mark.parametrize(
    "text",
    ["1001\n1002", "Student ID\n0012\n0013", "学号,性别\n01,男\n02,女", "Class 7B\nS1001\nS1002", "Student,ID,Section"],
)
def test_a_sheet_of_numbers_alone_has_no_names(text):
    with pytest.raises(Refusal, match="no names"):
        read(text.encode())


@pytest.mark.parametrize(
    "markup",
    [
        "<html><body><table>\n<tr><td>学号</td><td>姓名</td></tr><tr><td>01</td><td>欧阳岚</td></tr>"
        "<tr><td>02</td><td>Bo &amp; Li</td></tr></table></body></html>",
        "<meta charset=gb2312><style>td {}</style><table><tr><td>名单</table><table><tr><th colspan=3>二班<tr><th>班级"
        "<th>学号<th>姓名<tr><td rowspan=3>二<td>01<td><b>欧阳</b>岚<tr style='display: none'><td>9<td>王伟"
        "<tr><td>02&nbsp;<td>Bo &amp;<br>Li</table>",
        '<?xml version="1.0" encoding="GBK"?><Workbook><Worksheet ss:Name="二班"><Table>'
        "<Row><Cell><Data>学号</Data></Cell>"
        '<Cell ss:Index="3"><Data>姓名</Data></Cell></Row><Row><Cell><Data>01</Data></Cell><Cell/><Cell><Data>欧阳岚'
        '</Data><Comment><Data>新</Data></Comment></Cell></Row><Row><Cell ss:MergeAcross="1"><Data>02</Data></Cell>'
        "<Cell><Data>Bo &amp; Li</Data></Cell></Row></Table></Worksheet></Workbook>",
    ],
    ids=["a page", "merged and hidden cells", "Excel's XML"],
)
def test_markup_that_is_called_xls(markup):
    assert read(markup.encode("gb18030")) == [("欧阳岚", "01"), ("Bo & Li", "02")]


@pytest.mark.parametrize("name", ["王芳", "李娜", "张伟", "刘洋", "陈静", "杨磊", "赵敏", "周涛", "苏澈", "欧阳岚"])
def test_one_chinese_name_is_too_short_to_guess_from_but_is_among_the_choices(name):
    data = name.encode("gb18030")
    assert encoding_choices(data, "en")[0]["gb18030"] == name
    assert read_file(data, encoding="gb18030").rows == read_file(name.encode()).rows


def test_two_encodings_can_be_told_apart_though_the_first_names_read_alike():
    samples, _likeliest = encoding_choices(("José Varn\n" * 20 + "Paweł").encode("cp1250"), "en")
    assert (samples["cp1250"], samples["cp1252"]) == ("José Paweł", "José Pawe³")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Варнова Ида\nКвилин Тимур", "cp1251"),
        ("陳語桐\n林柏翰\n黃詠晴", "cp950"),
        ("佐藤 さくら\n鈴木 翔太", "cp932"),
        ("김민준\n이서연", "cp949"),
        ("Ayşe Yılmaz\nÇağrı Öztürk", "cp1254"),
        ("Γιώργος Παπάς\nΜαρία Νίκου", "cp1253"),
        ("Zoë\nJosé", "cp1252"),
    ],
)
def test_each_encoding_is_guessed_and_is_among_the_samples(text, encoding):
    data = text.encode(encoding)
    assert names(data) == text.split("\n")
    chosen = next(key for key, sample in encoding_choices(data, "en")[0].items() if sample == text.replace("\n", " "))
    assert [pupil.name for pupil in read(data, encoding=chosen)] == text.split("\n")


def test_a_second_block_to_the_right_adds_its_pupils_but_not_its_header():
    text = "学号,姓名,成绩,学号,姓名,成绩\n01,李明,90,03,王芳,80\n02,欧阳岚,70"
    assert read(text) == [("李明", "01"), ("欧阳岚", "02"), ("王芳", "03")]


def test_a_second_block_without_numbers_may_be_the_parents():
    with pytest.raises(Refusal, match="not clear which is the name"):
        read("Name,Phone,Name,Phone\nIda Varn,555-0101,Mara Varn,555-0102\nTom Quill,555-0103,Ole Quill,555-0104")


def test_a_newcomer_without_a_number_may_come_first():
    text = "First name,Surname,Admission no\nAda,Kell,\nIda,Varn,01\nTom,Quill,02"
    assert names(text) == ["Ada Kell", "Ida Varn", "Tom Quill"]
