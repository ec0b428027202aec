"""An archived class's marks stay as they were."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.models import GameSession
from moderation import rulings
from rooms.models import Room
from tests.classes.support import OWN_CODE, assign, at, do_drill, join, make_due, marks, play
from tests.rooms.support import Clock, act, game_of
from tests.rooms.support import solve as solve_round
from tests.support import Browser, text
from tests.training.lessons.answers import solve
from tests.training.support import answer
from training.lessons.catalogue import lessons_of
from training.models import Attempt

LESSON = lessons_of("mines")[0]
AT_THE_END = [
    ["2 points, 1 of 1 solved", "Not finished", "1 of 2 done", "Not finished"],
    ["0 points, 0 of 1 solved", "Not started", "Not started", "Solved in 5 guesses"],
]


@pytest.fixture
def term(teacher, tigers, ming, mia):
    """A live lesson, a lesson, drills and a puzzle. Ming is in the middle of the last three."""
    with time_machine.travel(timezone.now() - timedelta(minutes=1)) as traveller:
        room = Room.objects.get(code=teacher.post(at(tigers, "live/"), {"game": "bulls"}).url.split("/")[2])
        act(ming, room, "join"), act(mia, room, "join"), Clock(traveller).start(teacher, room)
        solve_round(ming, game_of(ming, room))
        teacher.post(at(tigers, f"live/{room.code}/mark/"))
    assign(teacher, tigers, "lesson", "mines", lesson=LESSON.slug)
    drills, puzzle = assign(teacher, tigers, "drills", count=2), assign(teacher, tigers)
    solve(ming, LESSON, 1), do_drill(ming, drills), ming.post(at(drills, "play/"))
    mia.win(play(mia, puzzle))
    return play(ming, puzzle)


def carry_on(ming, mia, game):
    solve(ming, LESSON), solve(mia, LESSON, 1), ming.win(game)
    answer(ming, Attempt.objects.get(status="open"), right=True)


def test_nothing_that_pupils_or_moderators_do_changes_them(teacher, tigers, ming, mia, term):
    teacher.post(at(tigers, "end/archive/"))
    assert marks(teacher, tigers) == AT_THE_END
    carry_on(ming, mia, term)
    moderator = Browser.of("moderator", is_staff=True, is_superuser=True).player
    for game in GameSession.objects.filter(status="won"):
        rulings.void(moderator=moderator, game=game, reason="Helped")
    teacher.post(at(tigers, "end/archive/"))  # from an old tab
    assert marks(teacher, tigers) == AT_THE_END
    assert "1 of 2 done" in text(ming.get(at(tigers)))
    teacher.cookies["django_language"] = "zh-hans"
    assert marks(teacher, tigers)[1][3] == "5 次猜中"


def test_opening_the_class_again_brings_them_up_to_date(teacher, tigers, ming, mia, term):
    teacher.post(at(tigers, "end/archive/"))
    carry_on(ming, mia, term)
    teacher.post(at(tigers, "end/archive/"), {"reopen": "on"})
    now = marks(teacher, tigers)
    assert now[0][1:] == ["Done", "2 of 2 right", "Solved in 5 guesses"]
    teacher.post(at(tigers, "end/archive/"))
    assert marks(teacher, tigers) == now


def test_a_due_time_cannot_be_moved_under_them(teacher, tigers):
    assignment = assign(teacher, tigers)
    teacher.post(at(tigers, "end/archive/"))
    refused = teacher.post(at(assignment, "change/"), {"due_at": timezone.now() + timedelta(days=30)})
    assert (refused.status_code, "archived" in text(refused)) == (400, True)


def test_archiving_shows_no_answer_to_a_pupil_who_could_play_once_it_is_opened_again(teacher, tigers, ming):
    assignment = assign(teacher, tigers, **OWN_CODE)
    make_due(assignment)
    teacher.post(at(tigers, "end/archive/"))
    assert not ming.get(at(assignment)).context["answer"]


def test_a_pupil_who_deletes_their_account_leaves_no_final_mark(teacher, tigers, ada):
    assignment = assign(teacher, tigers)
    ada.win(play(join(teacher, tigers, ada), assignment))
    teacher.post(at(tigers, "end/archive/"))
    assert assignment.final_marks.count() == 1
    ada.player.delete()
    assert not assignment.final_marks.exists()
