from rooms.models import Room
from tests.classes.support import at, marks
from tests.rooms.support import act, latest, look, reply
from tests.support import form_of, text


def test_a_class_answers_questions_and_they_go_into_the_marks(teacher, tigers, ming, mia, clock):
    action, fields = form_of(teacher.get(at(tigers)), "Ask Minesweeper questions")
    teacher.post(action, fields | {"game": "mines", "pattern": "1-1"})
    room = Room.objects.get()
    for pupil in (ming, mia):
        pupil.post(*form_of(pupil.get("/"), "Join the live lesson"))
    for mia_is_right in (False, True):
        act(teacher, room, "start")
        reply(ming, room, right=True), reply(mia, room, right=mia_is_right)
        assert "Right answers" in text(look(teacher, room, "screen/"))
    act(teacher, room, "start"), act(teacher, room, "end")  # which nobody answers, so it does not count
    assert latest(room).spec["pattern"] == "1-1"
    assert look(ming, room, "results.csv").status_code == 403

    teacher.post(at(tigers, f"live/{room.code}/mark/"))
    assert marks(teacher, tigers) == [["220 points, 2 of 2 solved"], ["110 points, 1 of 2 solved"]]
    scores = teacher.get(at(tigers, "scores.csv")).getvalue().decode().splitlines()[1:3]
    assert [float(row.split(",")[-1]) for row in scores] == [100, 50]
    assert "Next question" not in text(look(teacher, room))
    for path in (at(tigers), at(tigers.assignments.get()), at(room)):
        assert "1 of 2" not in text(ming.get(path))


def test_a_live_lesson_is_never_a_duel(teacher, tigers):
    response = teacher.post(at(tigers, "live/"), {"game": "bulls", "format": "duel"})
    assert (response.status_code, Room.objects.exists()) == (400, False)


def test_a_teacher_finds_worksheets_from_the_class(teacher, tigers):
    assert 'href="/worksheets/mines/?answers=on"' in teacher.get(at(tigers)).text
