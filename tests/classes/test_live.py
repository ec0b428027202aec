from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from moderation.rulings import accept, void
from puzzlesite.housekeeping import clear_old
from rooms.models import Room
from tests.classes.support import assign, at, join, make_class, marks, pupils_of
from tests.rooms.support import Clock, act, column, game_of, look, solve, state
from tests.support import form_of, text


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield Clock(traveller)


def start_lesson(teacher, school_class):
    return Room.objects.get(code=teacher.post(at(school_class, "live/"), {"game": "bulls"}).url.split("/")[2])


def test_the_class_joins_with_one_tap_and_its_results_go_into_the_marks(teacher, tigers, ming, mia, ada, clock):
    join(teacher, tigers, ada, name="Ada King")
    room = start_lesson(teacher, tigers)
    assert start_lesson(teacher, tigers) == room
    for pupil in (ming, ada):
        assert pupil.post(*form_of(pupil.get("/"), "Join the live lesson")).url == at(room)
    assert f'href="{at(tigers)}"' in look(teacher, room).text
    clock.start(teacher, room)
    solve(ming, game_of(ming, room))
    assert column(teacher, room, "status") == {"Li Ming": "won", "Ada King": "playing"}

    teacher.post(at(tigers, f"live/{room.code}/end/"))
    assert "Join the live lesson" not in text(mia.get("/"))
    assert marks(teacher, tigers) == [[], [], []]
    action, fields = form_of(teacher.get(at(tigers)), "Put into the marks")
    teacher.post(action, fields), teacher.post(action)
    expected = [["2 points, 1 of 1 solved"], ["Did not play"], ["0 points, 0 of 1 solved"]]
    assert marks(teacher, tigers) == expected
    assert "You have no assignments to do" in text(mia.get("/"))
    clock.wait(days=29)
    assert marks(teacher, tigers) == expected
    assert all(each.get(at(tigers.assignments.get())).status_code == 200 for each in (teacher, *pupils_of(tigers)))


def test_it_is_not_missing_for_a_pupil_who_comes_or_comes_back_before_it_is_marked(teacher, tigers, ming, mia, clock):
    lions = make_class(teacher, "Bo", "Lions")
    assign(teacher, tigers)
    teacher.post(at(mia.pupil, "move/"), {"to": lions.public_id})
    room = start_lesson(teacher, tigers)
    act(ming, room, "join"), clock.start(teacher, room)
    for pupil in lions.pupils.all():
        teacher.post(at(pupil, "move/"), {"to": tigers.public_id})
    teacher.post(at(tigers, f"live/{room.code}/mark/"))
    assert [row[0] for row in marks(teacher, tigers)] == ["0 points, 0 of 1 solved", "Not set", "Not set"]


def test_its_marks_follow_a_void_and_a_restore(teacher, tigers, ming, mia, clock):
    room, root = start_lesson(teacher, tigers), User.objects.create_superuser("root")
    act(ming, room, "join"), act(mia, room, "join"), clock.start(teacher, room)
    solve(ming, game := game_of(ming, room))
    teacher.post(at(tigers, f"live/{room.code}/mark/"))
    void(moderator=root, game=game, reason="A solver")
    assert marks(teacher, tigers) == [["0 points, 0 of 1 solved"], ["1 point, 0 of 1 solved"]]
    accept(moderator=root, game=game, reason="A mistake")
    assert marks(teacher, tigers) == [["2 points, 1 of 1 solved"], ["0 points, 0 of 1 solved"]]


def test_a_lesson_with_no_round_has_nothing_for_the_marks(teacher, tigers):
    room = start_lesson(teacher, tigers)
    assert "No round was played" in text(teacher.post(at(tigers, f"live/{room.code}/mark/")))


def test_the_room_follows_the_roster(teacher, tigers, ming, mia, ada):
    room = start_lesson(teacher, tigers)
    for pupil in (ming, mia, join(teacher, tigers, ada)):
        act(pupil, room, "join")
    teacher.post(at(tigers, "pupils/"), {f"name-{ming.pupil.pk}": "李明"})
    teacher.post(at(mia.pupil, "remove/")), ada.post(at(tigers, "leave/"))
    assert [player["name"] for player in state(teacher, room)["players"]] == ["李明"]
    assert look(ada, room).status_code == 404


def test_a_forgotten_lesson_leaves_the_home_pages_and_is_cleared_unless_it_is_marked(teacher, tigers, clock):
    forgotten = start_lesson(teacher, tigers)
    clock.wait(hours=3)
    ming = pupils_of(tigers)[0]  # the idle sign-in has ended
    assert "Join the live lesson" not in text(ming.get("/"))
    marked = start_lesson(teacher, tigers)
    assert marked != forgotten
    act(ming, marked, "join"), clock.start(teacher, marked)
    teacher.post(at(tigers, f"live/{marked.code}/mark/"))
    clock.wait(timedelta(days=31))
    assert clear_old()["old live lessons"] == 1
    assert Room.objects.get() == marked


@pytest.mark.parametrize("cause", ["housekeeping", "a new name"])
def test_only_a_new_round_brings_a_forgotten_lesson_back(teacher, tigers, ming, clock, cause):
    room = start_lesson(teacher, tigers)
    act(ming, room, "join"), clock.start(teacher, room)
    clock.wait(days=1)
    teacher.force_login(teacher.player)
    if cause == "housekeeping":
        clear_old()
    else:
        teacher.post(at(tigers, "pupils/"), {f"name-{ming.pupil.pk}": "李明"})
    ming = pupils_of(tigers)[0]
    assert "Join the live lesson" not in text(ming.get("/"))
    look(ming, room), act(teacher, room, "start")
    assert "Join the live lesson" in text(ming.get("/"))


def test_a_teacher_who_asks_for_another_kind_of_lesson_is_told_that_one_is_on(teacher, tigers):
    start_lesson(teacher, tigers)
    assert "is on already" not in text(teacher.post(at(tigers, "live/"), {"game": "bulls"}, follow=True))
    asked = teacher.post(at(tigers, "live/"), {"game": "bulls", "format": "questions"}, follow=True)
    assert "is on already" in text(asked)


def test_deleting_the_class_during_a_round_takes_its_room(teacher, tigers, ming, ada, clock, commit):
    room = start_lesson(teacher, tigers)
    act(ming, room, "join"), act(join(teacher, tigers, ada), room, "join"), clock.start(teacher, room)
    game = game_of(ada, room)
    with commit():
        teacher.post(at(tigers, "delete/"), {"name": "Tigers"})
    assert not Room.objects.exists()
    assert ada.export(game)["status"] == "gave_up"


def test_namesakes_are_told_apart_on_the_screen(teacher):
    twins = make_class(teacher, "ID,Name\n20240012,Mia\n20240013,Mia\n20240014,Bo")
    room = start_lesson(teacher, twins)
    for pupil in pupils_of(twins):
        act(pupil, room, "join")
    assert set(column(teacher, room, "status")) == {"Mia · 0012", "Mia · 0013", "Bo"}


def test_a_pupil_who_scans_the_screen_before_signing_in_is_led_to_their_card(teacher, tigers, guest):
    page = look(guest, start_lesson(teacher, tigers))
    assert (page.status_code, "Sign in with a card" in text(page)) == (404, True)


@pytest.mark.parametrize("ending", ["live/{}/end/", "end/archive/"])
def test_an_ended_live_lesson_has_no_more_rounds(teacher, tigers, ming, ending):
    room = start_lesson(teacher, tigers)
    ming.post(at(room, "join/"))
    teacher.post(at(tigers, ending.format(room.code)))
    assert "This live lesson has ended" in text(teacher.post(at(room, "start/"), follow=True))
    assert not room.rounds.exists()


def test_a_pupil_who_waits_for_a_round_is_told_when_the_lesson_ends(teacher, tigers, ming):
    room = start_lesson(teacher, tigers)
    stage = look(act(ming, room, "join"), room, "live.json").json()["stage"]
    teacher.post(at(tigers, f"live/{room.code}/end/"))
    assert look(ming, room, "live.json").json()["stage"] != stage


@pytest.mark.parametrize("size", [100, 101])
def test_the_teacher_is_told_beforehand_if_the_class_does_not_fit(teacher, size):
    school_class = make_class(teacher, "Mia\n" * size)
    assert (f"Only the first 100 of your {size} pupils" in text(teacher.get(at(school_class)))) == (size > 100)


def test_a_pupils_game_leads_a_colleague_without_a_seat_to_the_room(teacher, tigers, ming, mia, ada, bo, clock):
    room = start_lesson(teacher, tigers)
    act(ming, room, "join"), act(mia, room, "join")
    clock.start(teacher, room)
    game = game_of(ming, room)
    assert join(teacher, tigers, ada, to_teach="on").see(game, "room/").url == room.get_absolute_url()
    assert bo.see(game, "room/").status_code == 404


def test_only_a_teacher_watches_a_board_during_the_round(teacher, tigers, ming, mia, ada, clock):
    room = Room.objects.get(code=teacher.post(at(tigers, "live/"), {"game": "mines"}).url.split("/")[2])
    act(ming, room, "join"), act(mia, room, "join")
    clock.start(teacher, room)
    game = game_of(ming, room)
    assert 'id="watched"' in teacher.see(game).text
    assert [each.see(game).status_code for each in (mia, ada)] == [404, 404]
    ming.win(game, seconds=0)
    assert [each.see(game, "review/").status_code for each in (teacher, mia)] == [200, 403]
