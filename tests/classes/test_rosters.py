from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.models import User
from classes.models import MOST_CLASSES, SchoolClass
from classes.services.rosters import NEW_CARDS
from moderation.models import LogEntry
from tests.classes.roster.workbooks import xlsx
from tests.classes.support import at, is_signed_in, make_class
from tests.support import Browser, alert, form_of, text


def roster(school_class):
    return list(school_class.pupils.values_list("name", "number"))


def test_a_pasted_list_makes_a_class_and_says_what_was_read(teacher):
    pasted = "Year 7\nID\tName\tSex\n0012\tLi Ming\tM\n\tMia\tF\n\tMia\tF"
    page = text(teacher.post("/classes/new/", {"name": "Tigers", "pupils": pasted}, follow=True))
    assert roster(SchoolClass.objects.get()) == [("Li Ming", "0012"), ("Mia", ""), ("Mia", "")]
    assert "3 pupils were added" in page
    assert "Not read as pupils: line 1 (“Year 7”), line 2 (“ID Name Sex”). Columns left out: Sex." in page
    assert "More than one pupil is called Mia" in page


def test_an_uploaded_list_does_too(teacher):
    file = SimpleUploadedFile("名单.csv", "姓,名\r\n李,明\r\n".encode("gb18030"))
    assert roster(teacher.reach(SchoolClass, "/classes/new/", {"name": "二班", "pupils_file": file})) == [("李明", "")]


def test_a_workbook_does_too_and_its_hidden_rows_are_mentioned(teacher):
    file = SimpleUploadedFile("7B.xlsx", xlsx({"7B": [["Name"], ["Ann"], ["Bo"], ["Cy"]]}, hidden_rows=[2]))
    page = teacher.post("/classes/new/", {"name": "7B", "pupils_file": file}, follow=True)
    assert roster(SchoolClass.objects.get()) == [("Ann", ""), ("Cy", "")]
    assert "1 hidden row was left out." in text(page)


def test_an_unclear_list_makes_nothing_and_loses_nothing(teacher):
    response = teacher.post("/classes/new/", {"name": "Tigers", "pupils": "ID,Name\n07,Mia\n08,"})
    assert response.status_code == 400
    assert "Line 3" in alert(response)
    assert "07,Mia" in response.text
    assert not SchoolClass.objects.exists()
    assert User.objects.count() == 1


def test_the_same_list_under_the_same_name_leads_to_the_first_class(teacher):
    def send(name, pupils):
        return teacher.post("/classes/new/", {"name": name, "pupils": pupils}, follow=True)

    send("Tigers", "Mia\nBo")
    assert "You have made this class already" in text(send("Tigers", "Mia\nBo"))
    assert (SchoolClass.objects.count(), User.objects.count()) == (1, 3)
    send("Lions", "Mia\nBo"), send("Tigers", "Cy")
    SchoolClass.objects.update(archived=True)
    send("Tigers", "Mia\nBo")
    assert SchoolClass.objects.count() == 4


def test_pupils_are_added_up_to_the_limit(teacher, tigers):
    assert teacher.post(at(tigers, "pupils/add/"), {"pupils": "Bo\n" * 197}).status_code == 302
    assert "room for 1 more" in alert(teacher.post(at(tigers, "pupils/add/"), {"pupils": "Cy\nDi"}))
    assert tigers.pupils.count() == 199


def test_a_full_class_is_renamed_in_one_form(teacher):
    full = make_class(teacher, "Bo\n" * 200)
    action, hidden = form_of(teacher.get(at(full, "pupils/")), "was-")
    typed = {f"{field}-{pupil.pk}": "07" for pupil in full.pupils.all() for field in ("name", "number")}
    assert teacher.post(action, hidden | typed).status_code == 302
    assert set(roster(full)) == {("07", "07")}


def test_an_old_tab_changes_only_what_was_typed_in_it(teacher, tigers):
    ming, mia = tigers.pupils.all()
    action, old_tab = form_of(teacher.get(at(tigers, "pupils/")), "was-")
    teacher.post(action, {f"name-{ming.pk}": "李明"})
    teacher.post(action, old_tab | {f"name-{ming.pk}": "Li Ming", f"number-{ming.pk}": "", f"name-{mia.pk}": "Mia C"})
    assert roster(tigers) == [("李明", ""), ("Mia C", "")]


def test_an_emptied_name_saves_nothing_and_keeps_what_was_typed(teacher, tigers):
    ming, mia = tigers.pupils.all()
    response = teacher.post(at(tigers, "pupils/"), {f"name-{ming.pk}": "李明", f"name-{mia.pk}": " "})
    assert response.status_code == 400
    assert "李明" in response.text
    assert roster(tigers) == [("Li Ming", ""), ("Mia Chen", "")]


def test_removing_a_pupil_deletes_the_cards_account(teacher, tigers, ming, mia):
    ming.win(ming.start("bulls", "easy"))
    for _ in range(2):
        assert teacher.post(at(ming.pupil, "remove/")).url == at(tigers)
    assert not User.objects.filter(pk=ming.player.pk).exists()
    assert (is_signed_in(ming), is_signed_in(mia)) == (False, True)


def test_a_teachers_classes_and_a_networks_cards_are_limited(teacher, ada):
    teacher.player.classes_taught.set(SchoolClass.objects.create(name="Old") for _ in range(MOST_CLASSES))
    assert "at most 50 classes" in alert(teacher.post("/classes/new/", {"name": "New", "pupils": "Mia"}))
    NEW_CARDS.spend("127.0.0.1", NEW_CARDS.most - 1)
    assert "new cards an hour" in alert(ada.post("/classes/new/", {"name": "New", "pupils": "Mia\nBo"}))
    assert not ada.player.classes_taught.exists()


def test_a_card_makes_no_class(ming):
    assert ming.post("/classes/new/", {"name": "Mine", "pupils": "Bo"}).status_code == 403


def test_a_host_can_leave_it_to_moderators_to_say_who_makes_classes(settings, teacher, tigers):
    settings.ANYONE_MAY_TEACH = False
    mod = Browser.of("mod", is_staff=True)
    refused = teacher.post("/classes/new/", {"name": "New", "pupils": "Mia"})
    assert (refused.status_code, "a moderator has to allow" in alert(refused)) == (403, True)
    assert teacher.post("/classes/teachers/", {"username": "teacher"}).status_code == 404
    assert make_class(mod)

    assert "No player has that name" in alert(mod.post("/classes/teachers/", {"username": "nobody"}))
    mod.post("/classes/teachers/", {"username": "Teacher"})
    assert make_class(teacher)
    mod.post("/classes/teachers/", {"username": "teacher", "withdraw": "on"})
    assert teacher.get("/classes/new/").status_code == 403
    assert teacher.get(at(tigers)).status_code == 200
    assert LogEntry.objects.filter(player=teacher.player).count() == 2


def test_a_list_is_not_added_twice_but_a_namesake_is(teacher, tigers):
    again = teacher.post(at(tigers, "pupils/add/"), {"pupils": "Li Ming\nMia Chen"}, follow=True)
    assert "Nobody on that list is new" in text(again)
    teacher.post(at(tigers, "pupils/add/"), {"pupils": "Li Ming"})
    assert [pupil.name for pupil in tigers.pupils.all()] == ["Li Ming", "Mia Chen", "Li Ming"]
