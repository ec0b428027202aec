import pytest

from accounts.models import User
from classes.models import SchoolClass
from tests.classes.support import assign, at, is_signed_in, join, make_class, make_due, play
from tests.support import Browser, alert


@pytest.fixture
def lions(teacher):
    return make_class(teacher, "Bo", "Lions")


def move(teacher, pupil, target):
    return teacher.post(at(pupil, "move/"), {"to": target.public_id})


def test_a_pupil_moves_with_the_same_card(teacher, tigers, lions, ming, commit):
    work = assign(teacher, tigers)
    for _ in range(2):
        assert move(teacher, ming.pupil, lions).url == at(tigers)
    assert [pupil.name for pupil in lions.pupils.all()] == ["Bo", "Li Ming"]
    assert [ming.get(at(each)).status_code for each in (lions, tigers, work)] == [200, 404, 404]
    with commit():
        teacher.post(at(tigers, "delete/"), {"name": "Tigers"})
    assert is_signed_in(ming)
    assert Browser().post("/card/", {"code": ming.pupil.code}).status_code == 302


def test_a_pupil_who_moves_back_has_one_row_and_no_new_attempt(teacher, tigers, lions, ming):
    work = assign(teacher, tigers)
    game = ming.win(play(ming, work))
    move(teacher, ming.pupil, lions)
    assert tigers.former_pupils.get().name == "Li Ming"
    move(teacher, lions.pupils.last(), tigers)
    assert (play(ming, work), tigers.former_pupils.count(), lions.former_pupils.count()) == (game, 0, 0)


def test_marks_stay_with_the_class_that_set_the_work(teacher, tigers, lions, ming):
    def scores(school_class):
        lines = teacher.get(at(school_class, "scores.csv")).getvalue().decode().splitlines()
        return next(line for line in lines if line.startswith("Li Ming")).split(",")[1:-1]

    solved, missed, old = assign(teacher, tigers), assign(teacher, tigers), assign(teacher, lions)
    ming.win(play(ming, solved))
    make_due(solved), make_due(missed), make_due(old)
    move(teacher, ming.pupil, lions)
    assert (scores(tigers), scores(lions)) == (["100", "0"], [""])
    move(teacher, lions.pupils.last(), tigers)
    assert scores(tigers) == ["100", "0"]


def test_a_move_needs_another_open_class_of_the_teachers_with_room(teacher, tigers, lions, ming, ada):
    assert move(teacher, ming.pupil, make_class(ada)).status_code == 404
    assert "in that class already" in alert(move(teacher, ming.pupil, tigers))
    assert "room for 0 more" in alert(move(teacher, ming.pupil, make_class(teacher, "Bo\n" * 200, "Full")))
    join(teacher, lions, ada, to_teach="on")
    assert "in that class already" in alert(move(teacher, join(teacher, tigers, ada).pupil, lions))
    SchoolClass.objects.filter(pk=lions.pk).update(archived=True)
    assert "archived" in alert(move(teacher, ming.pupil, lions))
    assert User.objects.get(pk=ming.player.pk).class_places.get() == ming.pupil
