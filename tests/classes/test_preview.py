import os
import re

from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from classes.models import SchoolClass
from tests.classes.roster.workbooks import with_picture, xlsx
from tests.classes.support import at, make_class
from tests.support import alert, form_of, text


def preview(teacher, source, url="/classes/new/"):
    sent = {"pupils": source} if isinstance(source, str) else {"pupils_file": SimpleUploadedFile("7B.xls", source)}
    return teacher.post(url, {"preview": "on", **sent})


def press(teacher, page, **changes):
    """Send the preview's form as it stands, with some fields changed."""
    action, fields = form_of(page, 'name="shown"')
    fields |= re.findall(r'<input type="text" name="(name)" id="id_name" value="([^"]*)"', page.text)
    fields |= re.findall(r'<select name="([^"]+)".*?value="(\w+)" selected', page.text, re.DOTALL)
    fields["row"] = re.findall(r'name="row" value="(\d+)"[^>]* checked>', page.text)
    return teacher.post(action, fields | changes)


def confirm(teacher, page, **changes):
    return press(teacher, page, confirm="on", **changes)


def cards(page):
    return [tuple(row.pupil) for row in page.context["preview"].rows if row.ticked]


def roster(school_class=None):
    return list((school_class or SchoolClass.objects.get()).pupils.values_list("name", "number"))


def test_nothing_is_made_until_the_teacher_confirms(teacher):
    page = preview(teacher, b"Surname,Forename,ID\nVarn,Ida,0012\nTotal: 1")
    assert "Varn Ida 0012" in text(page)
    assert press(teacher, page).status_code == 200
    assert (SchoolClass.objects.count(), User.objects.count()) == (0, 1)
    assert confirm(teacher, page).url == at(SchoolClass.objects.get(name="7B"))
    assert roster() == [("Varn Ida", "0012")]


def test_the_teacher_says_what_the_columns_and_rows_are(teacher):
    page = preview(teacher, "a,b,c,d\nVarn,York,Ida,7\nQuill,Leeds,Tom,8\nKell,Bath,Mara,9")
    assert "not clear which is the name" in text(page)
    columns = {f"column-{at}": kind for at, kind in enumerate(["family", "ignore", "given", "number"])}
    page = press(teacher, page, row=[1, 2], **columns)
    assert "not clear" not in text(page)
    confirm(teacher, page, name="Tigers")
    assert roster() == cards(page) == [("Varn Ida", "7"), ("Quill Tom", "8")]


def test_numbers_alone_become_names_only_if_the_teacher_says_so(teacher):
    page = preview(teacher, b"1001\n1002")
    assert "Choose the column that has the names" in text(page)
    assert confirm(teacher, page).status_code == 400
    confirm(teacher, page, **{"column-0": "name"})
    assert roster() == [("1001", ""), ("1002", "")]


def test_another_sheet_is_read_afresh_and_a_hidden_row_can_be_ticked(teacher):
    sheets = {"7A": [["Name"], ["Ann"]], "7B": [["ID", "Name"], ["01", "Bo"], ["02", "Cy"]], "Empty": []}
    page = press(teacher, preview(teacher, xlsx(sheets, hidden_rows=[2])), sheet=1)
    assert (cards(page), "hidden in the sheet" in text(page)) == ([("Bo", "01")], True)
    empty = press(teacher, page, sheet=2)
    assert ("no names" in alert(empty), cards(empty)) == (True, [("Ann", "")])
    confirm(teacher, page, row=[1, 2])
    assert roster() == [("Bo", "01"), ("Cy", "02")]


def test_the_teacher_chooses_the_encoding_from_samples(teacher):
    page = preview(teacher, "Işık".encode("cp1254"))
    assert "Iþýk cp1252" in text(page)
    page = press(teacher, page, encoding="cp1252")
    assert cards(page) == [("Iþýk", "")]
    confirm(teacher, press(teacher, page, encoding="cp1254"))
    assert roster() == [("Işık", "")]


def test_a_refusal_keeps_the_teachers_choices(teacher):
    page = preview(teacher, "Ann\nBo\n" + "o" * 81)
    assert "Line 3" in alert(confirm(teacher, page, name="7B"))
    nameless = confirm(teacher, page, row=[1])
    assert ("Name of the class" in alert(nameless), cards(nameless)) == (True, [("Bo", "")])
    assert not SchoolClass.objects.exists()


def test_confirming_again_makes_no_second_class(teacher):
    page = preview(teacher, b"Ann\nBo\nCy")
    assert len({confirm(teacher, each).url for each in (page, page, preview(teacher, b"Ann\nBo\nCy"))}) == 1
    assert "You have a class of this name" in alert(confirm(teacher, page, row=[0, 1]))
    assert (SchoolClass.objects.count(), User.objects.count()) == (1, 4)


def test_the_largest_file_and_the_longest_list_get_through_their_preview(teacher):
    workbook = with_picture(xlsx({"7B": [[f"Ann {number}", number] for number in range(1000)]}), os.urandom(230_000))
    assert 240_000 < len(workbook) < 256 * 1024
    page = preview(teacher, workbook)
    assert "at most 200 pupils" in alert(confirm(teacher, page, row=list(range(1000))))
    assert confirm(teacher, page, row=[5]).status_code == 302
    assert preview(teacher, b"a" * 300_000).status_code == 413


def test_an_updated_list_adds_only_newcomers_and_removes_nobody_unasked(teacher):
    tigers = make_class(teacher, "ID,Name\n0012,Ida Varn\n0013,Tom Quill\n0014,Una Brack")
    ida, tom, una = tigers.pupils.all()
    page = preview(teacher, b"ID,Name\n0012,Ida Kell\n0015,Pia Holm", at(tigers, "pupils/add/"))
    assert "1 new pupil" in text(page)
    assert "2 pupils of the class are not on this list" in text(page)
    assert page.context["preview"].missing == [tom, una]
    confirm(teacher, page), confirm(teacher, page)
    assert [number for _name, number in roster()] == ["0012", "0013", "0014", "0015"]
    confirm(teacher, page, remove=tom.pk)
    assert [name for name, _number in roster()] == ["Ida Varn", "Una Brack", "Pia Holm"]
    assert tigers.pupils.first().code == ida.code


def test_only_the_classs_own_pupils_can_be_removed(teacher, tigers, ada):
    stranger = make_class(ada).pupils.first()
    confirm(teacher, preview(teacher, "Bo", at(tigers, "pupils/add/")), remove=stranger.pk)
    assert (tigers.pupils.count(), stranger.school_class.pupils.count()) == (3, 2)


def test_the_samples_are_unfolded_unless_the_list_is_surely_in_utf_8(teacher):
    assert "<details open>" not in preview(teacher, "刘浩欣\nZoë\nAnn".encode()).text
    assert "<details open>" in preview(teacher, "Éloïse Varneau\nNoé Quillet\n".encode("mac-roman") * 5).text
    assert "<details open>" in preview(teacher, ("Ann Lee\n" * 30 + "刘浩欣").encode("gb18030")).text
    assert "<details open>" in preview(teacher, "谢伟".encode("gb18030")).text  # which is valid UTF-8 too


def test_the_teachers_language_helps_the_guess_and_what_was_shown_is_what_is_stored(teacher):
    names = ["吴磊诗", "魏俊欣", "唐彤"]
    file = "\r\n".join([*names, ""]).encode("gb18030")
    teacher.cookies["django_language"] = "zh-hans"
    page = preview(teacher, file)
    teacher.cookies["django_language"] = "en"
    assert cards(preview(teacher, file)) != cards(page)
    confirm(teacher, page)
    assert roster() == cards(page) == [(name, "") for name in names]


def test_without_a_preview_a_guessed_encoding_is_reported(teacher):
    for encoding, reported in (("utf-8", False), ("cp1252", True)):
        file = SimpleUploadedFile("7B.txt", "Zoë\nJosé".encode(encoding))
        page = teacher.post("/classes/new/", {"name": encoding, "pupils_file": file}, follow=True)
        assert ("encoding was guessed" in text(page)) == reported


def test_a_newcomer_who_is_in_another_of_the_teachers_classes_is_pointed_out(teacher, tigers, ada):
    bo = make_class(teacher, "ID,Name\n01,Bo\n02,Cy", "Lions").pupils.first()
    make_class(ada, "Al")
    page = preview(teacher, "ID,Name\n01,Bo\n03,Cy\n,Al\n,Li Ming", at(tigers, "pupils/add/"))
    assert [row.elsewhere for row in page.context["preview"].rows if row.ticked] == [bo, None, None, None]
    assert "Move them from Lions" in text(page)


def test_changing_the_language_of_a_preview_leads_back_to_the_form(teacher, tigers):
    for url in ("/classes/new/", at(tigers, "pupils/add/")):
        assert f'id="here" data-renew value="{url}"' in press(teacher, preview(teacher, "Bo", url)).text
