"""Who is stuck, and what the class's page leads with."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classes.activity import Activity, Stage
from rooms.models import Room
from tests.classes.support import assign, at, do_drill, make_class, make_due, play, pupils_of
from tests.rooms.support import act, game_of, miss, reply, solve
from tests.support import text
from training.lessons.catalogue import find_lesson


def stages(teacher, url):
    groups = teacher.get(url).context["groups"]
    return {row.pupil.name: stage.value for stage, rows in groups for row in rows}


def board(teacher, url):
    return next(row.activity.board for _stage, rows in teacher.get(url).context["groups"] for row in rows)


def later(**span):
    return timezone.localtime(timezone.now() + timedelta(**span)).strftime("%Y-%m-%dT%H:%M")


def test_a_pupil_who_stops_moving_is_stuck_until_the_next_move(teacher, tigers, ming, clock):
    work = assign(teacher, tigers)
    game = play(ming, work)
    clock.wait(minutes=2)
    miss(ming, game)
    clock.wait(minutes=2)
    assert stages(teacher, at(work)) == {"Li Ming": "working", "Mia Chen": "not-begun"}
    clock.wait(minutes=2)
    assert (stages(teacher, at(work))["Li Ming"], board(teacher, at(work))) == ("stuck", at(game))
    assert "No progress for 4 minutes" in text(teacher.get(at(work)))
    miss(ming, game)
    assert stages(teacher, at(work))["Li Ming"] == "working"
    solve(ming, game)
    assert stages(teacher, at(work))["Li Ming"] == "done"
    teacher.post(at(work, "again/"), {"pupil": ming.pupil.pk})
    assert stages(teacher, at(work))["Li Ming"] == "not-begun"


@pytest.mark.parametrize("game", ["bulls", "mines"])
def test_wrong_answers_are_no_progress_and_the_teacher_sees_the_drill(teacher, tigers, ming, mia, ada, game):
    work = assign(teacher, tigers, "drills", game, count=5)
    do_drill(ming, work, right=False), do_drill(ming, work, right=False)
    assert stages(teacher, at(work))["Li Ming"] == "working"
    do_drill(ming, work, right=False)
    assert stages(teacher, at(work))["Li Ming"] == "stuck"
    ming.post(at(work, "play/"))
    url = board(teacher, at(work))
    assert "0 right of 3 answered" in text(teacher.get(url))
    assert [each.get(url).status_code for each in (ming, mia, ada)] == [404] * 3


def test_a_pupil_can_be_stuck_on_a_lessons_first_exercise(teacher, tigers, ming, clock):
    work = assign(teacher, tigers, "lesson", lesson="places")
    ming.post(at(work, "play/"))
    assert stages(teacher, at(work)) == {"Li Ming": "working", "Mia Chen": "not-begun"}
    clock.wait(minutes=3)
    assert stages(teacher, at(work))["Li Ming"] == "stuck"
    assert board(teacher, at(work)) == find_lesson("bulls", "places").get_absolute_url() + "?position=1#try"


def test_work_for_others_or_for_later_has_nobody_behind(teacher, tigers, ming):
    assert stages(teacher, at(assign(teacher, tigers, pupil=ming.pupil.pk))) == {"Li Ming": "not-begun"}
    waiting = assign(teacher, tigers, opens_at=later(hours=1), due_at=later(hours=2))
    assert "Not started" not in text(teacher.get(at(waiting)))
    assert teacher.get(at(tigers)).context["attention"].concerns == []


def start_lesson(teacher, school_class, **fields):
    room = Room.objects.get(code=teacher.post(at(school_class, "live/"), fields).url.split("/")[2])
    return room, at(school_class, f"live/{room.code}/")


def test_a_race(teacher, clock):
    school_class = make_class(teacher, "Ann\nBo\nCy\nDi")
    ann, bo, cy, _di = pupils_of(school_class)
    room, url = start_lesson(teacher, school_class, game="bulls")
    for pupil in (ann, bo, cy):
        act(pupil, room, "join")
    assert set(stages(teacher, url).values()) == {"not-begun"}
    clock.start(teacher, room)
    clock.wait(seconds=90)
    miss(bo, game_of(bo, room)), solve(cy, game_of(cy, room))
    clock.wait(seconds=40)
    assert stages(teacher, url) == {"Ann": "stuck", "Bo": "working", "Cy": "done", "Di": "not-begun"}
    assert board(teacher, url) == at(game_of(ann, room))
    assert ann.get(url).status_code == 404
    assert [url in each.get(at(room)).text for each in (teacher, cy)] == [True, False]


def test_questions_show_who_has_answered_and_not_who_was_wrong(teacher, tigers, ming, mia, clock):
    room, url = start_lesson(teacher, tigers, game="bulls", format="questions")
    act(ming, room, "join"), act(mia, room, "join"), act(teacher, room, "start")
    reply(ming, room, right=False)
    assert stages(teacher, url) == {"Li Ming": "done", "Mia Chen": "working"}
    clock.wait(seconds=100)
    assert (stages(teacher, url)["Mia Chen"], board(teacher, url)) == ("stuck", at(room, "screen/"))
    reply(mia, room, right=True)
    assert {row.activity for _stage, rows in teacher.get(url).context["groups"] for row in rows} == {
        Activity(Stage.DONE)
    }


def test_the_classs_page_leads_with_who_is_stuck_and_what_is_due(teacher, tigers, ming, clock):
    assert "No work is set for the days ahead" in text(teacher.get(at(tigers)))
    work = assign(teacher, tigers)
    assert "Nothing needs you today" in text(teacher.get(at(tigers)))
    play(ming, work)
    make_due(assign(teacher, tigers))
    assign(teacher, tigers, due_at=later(hours=5), pupil=ming.pupil.pk)
    clock.wait(minutes=5)
    page = text(teacher.get(at(tigers)))
    assert page.index("Stuck now: Li Ming") < page.index("2 pupils are late") < page.index("1 pupil has yet to finish")
    clock.wait(hours=1)
    assert "Stuck now" not in text(teacher.get(at(tigers)))


def test_the_queries_do_not_grow_with_the_class(teacher):
    def queries(size):
        school_class = make_class(teacher, "Bo\n" * size, f"Of {size}")
        pupils, work = pupils_of(school_class), assign(teacher, school_class)
        for pupil in pupils:
            play(pupil, work)
        with CaptureQueriesContext(connection) as made:
            teacher.get(at(work)), teacher.get(at(school_class))
        return len(made)

    assert queries(1) == queries(4)
