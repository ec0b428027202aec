"""An upgrade in the middle of a lesson. The real code of 1.1.0 begins the lesson, and this version finishes it."""

import json

import pytest
import time_machine

from accounts.models import User
from classes.models import SchoolClass
from games.models import GameSession
from rooms.models import Room
from tests.classes.support import at, do_drill, marks, play
from tests.hosting.backup.make_sample import dump
from tests.hosting.backup.released import left_by, opened, released_program
from tests.hosting.backup.test_samples import returning
from tests.rooms.support import column, game_of, solve
from tests.support import Browser, form_of, text

BEGIN_THE_LESSON = """
import json, re, time_machine
from django.db.models import Max
from django.test.utils import override_settings, setup_test_environment
from games.models import GameSession
from tests.classes.support import OWN_CODE, assign, at, do_drill, make_class, play, pupils_of
from tests.rooms.support import Clock, Room, act, game_of, miss
from tests.support import Browser

setup_test_environment()
plain_files = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
override_settings(STORAGES={"staticfiles": plain_files}).enable()
clock = Clock(time_machine.travel(GameSession.objects.aggregate(last=Max("ended_at"))["last"]).start())

teacher = Browser.of("teacher")
tigers = make_class(teacher, "Li Ming\\nMia Chen")
ming, mia = pupils_of(tigers)
ming.move(play(ming, assign(teacher, tigers, **OWN_CODE)), guess="1234")
do_drill(ming, assign(teacher, tigers, "drills", count=2))
ming.move(ming.attempt(teacher.challenge("bulls", title="Open", **OWN_CODE)), guess="1234")
room = Room.objects.get(code=teacher.post(at(tigers, "live/"), {"game": "bulls"}).url.split("/")[2])
act(ming, room, "join"), act(mia, room, "join")
clock.start(teacher, room)
miss(ming, game_of(ming, room))

cards = teacher.get(at(tigers, "cards/"))
link = f"{cards.context['address'].url}?code={ming.pupil.code}"
print(json.dumps({"room": room.code, "scanned": link, "typed": re.findall('class="code"[^>]*>([^<]+)', cards.text)[1]}))
"""


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    """A folder with the database and its backup, and what the room and the printed cards say."""
    folder = tmp_path_factory.mktemp("lesson")
    with left_by("1.1.0", folder) as site:
        site.program = released_program("1.1.0", folder / "source")
        printed = json.loads(site.shell(BEGIN_THE_LESSON))
        site.run("backup", "site.backup")
        dump(site, folder / "site.sql.gz")
    return folder, printed


@pytest.mark.parametrize("stored", ["site.sql.gz", "site.backup"])
def test_printed_cards_sign_in_and_everything_in_play_can_be_finished(lesson, stored, key_file, settings):
    folder, printed = lesson
    with opened(folder / stored, key_file, settings):
        room = Room.objects.get(code=printed["room"])
        with time_machine.travel(room.rounds.get().starts_at):
            teacher = returning(str(User.objects.get(username="teacher").pk))
            ming, mia = Browser(), Browser()
            ming.post(*form_of(ming.get(printed["scanned"], follow=True), "Yes, sign me in"))
            mia.post("/card/", {"code": printed["typed"]})
            assert ("Li Ming" in text(ming.get("/")), "Mia Chen" in text(mia.get("/"))) == (True, True)

            tigers = SchoolClass.objects.get(name="Tigers")
            puzzle, drills = tigers.assignments.order_by("pk")
            attempt = GameSession.objects.get(entry__challenge__title="Open")
            for game in play(ming, puzzle), attempt, game_of(ming, room):
                solve(ming, game)
                assert (game.status, game.turn) == ("won", 2)
            do_drill(ming, drills)
            assert column(teacher, room, "status") == {"Li Ming": "won", "Mia Chen": "playing"}

            teacher.post(at(tigers, f"live/{room.code}/end/"))
            teacher.post(at(tigers, f"live/{room.code}/mark/"))
            assert set(marks(teacher, tigers)[0]) == {"Solved in 2 guesses", "2 of 2 right", "2 points, 1 of 1 solved"}
