from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from classes.models import SchoolClass
from classes.templatetags.class_tags import classes_lost
from tests.classes.support import assign, at, is_signed_in, join, make_class, make_due, marks, play, scores
from tests.support import Browser, alert, text
from tests.training.lessons.answers import solve
from training.lessons.catalogue import lessons_of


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
    solved, missed, old = assign(teacher, tigers), assign(teacher, tigers), assign(teacher, lions)
    ming.win(play(ming, solved))
    make_due(solved), make_due(missed), make_due(old)
    move(teacher, ming.pupil, lions)
    assert (scores(teacher, tigers)[1], scores(teacher, lions)[1]) == (["100", "0", "50.0"], ["", ""])
    make_due(assign(teacher, tigers, title="While Ming was away"))
    for _ in range(2):
        move(teacher, ming.player.class_places.get(), tigers)
        assert scores(teacher, tigers)[1] == ["100", "0", "", "50.0"]
        move(teacher, ming.player.class_places.get(), lions)
        assert scores(teacher, tigers)[1] == ["100", "0", "", "50.0"]


def test_a_pupil_who_is_invited_back_keeps_their_marks_too(teacher, tigers, lions, ada):
    join(teacher, tigers, ada)
    make_due(assign(teacher, tigers))
    move(teacher, ada.pupil, lions)
    join(teacher, tigers, ada)
    assert scores(teacher, tigers)[2] == ["0", "0.0"]


@pytest.mark.parametrize("removed", [True, False], ids=["removed", "left"])
def test_a_pupil_who_goes_has_no_row_until_they_are_invited_again(teacher, tigers, ada, removed):
    lesson = lessons_of("mines")[0]
    join(teacher, tigers, ada, name="Ada King"), solve(ada, lesson)
    make_due(assign(teacher, tigers, "lesson", "mines", lesson=lesson.slug)), make_due(assign(teacher, tigers))
    teacher.post(at(ada.pupil, "remove/")) if removed else ada.post(at(tigers, "leave/"))
    assert (len(scores(teacher, tigers)), tigers.former_pupils.filter(name="Ada King").count()) == (2, 0)
    make_due(assign(teacher, tigers, title="While Ada was away"))
    join(teacher, tigers, ada)
    assert scores(teacher, tigers)[2] == ["100", "0", "", "50.0"]


def test_work_that_is_put_off_until_after_a_pupils_return_is_theirs_to_do(teacher, tigers, lions, ming):
    work = assign(teacher, tigers)
    move(teacher, ming.pupil, lions)
    make_due(work)
    move(teacher, ming.player.class_places.get(), tigers)
    teacher.post(at(work, "change/"), {"due_at": timezone.now() + timedelta(days=3)})
    assert marks(teacher, tigers)[1] == ["Not started"]


def test_a_lesson_that_both_classes_had_scores_only_where_the_pupil_was(teacher, tigers, lions, ming):
    lesson = lessons_of("mines")[0]
    assign(teacher, tigers, "lesson", "mines", lesson=lesson.slug, **{"class": lions.public_id})
    solve(ming, lesson)
    make_due(tigers.assignments.get()), make_due(lions.assignments.get())
    move(teacher, ming.pupil, lions)
    assert (marks(teacher, tigers)[1], marks(teacher, lions)[1]) == (["Done"], ["Not set"])


def test_a_deletion_says_that_it_takes_the_marks_in_a_former_class(teacher, tigers, lions, ming):
    assign(teacher, tigers)
    assert "came from another class" not in text(teacher.get(at(lions, "delete/")))
    move(teacher, ming.pupil, lions)
    assert "lose their marks there too: 1" in text(teacher.get(at(lions, "delete/")))
    assert "marks in the class “Tigers”" in " ".join(classes_lost(ming.player))


def test_a_move_needs_another_open_class_of_the_teachers_with_room(teacher, tigers, lions, ming, ada):
    assert move(teacher, ming.pupil, make_class(ada)).status_code == 404
    assert "in that class already" in alert(move(teacher, ming.pupil, tigers))
    assert "room for 0 more" in alert(move(teacher, ming.pupil, make_class(teacher, "Bo\n" * 200, "Full")))
    join(teacher, lions, ada, to_teach="on")
    assert "in that class already" in alert(move(teacher, join(teacher, tigers, ada).pupil, lions))
    SchoolClass.objects.filter(pk=lions.pk).update(archived=True)
    assert "archived" in alert(move(teacher, ming.pupil, lions))
    assert User.objects.get(pk=ming.player.pk).class_places.get() == ming.pupil
