"""People who use several features, one after another."""

import json

import pytest
import time_machine
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts.models import User
from games.models import GameSession
from rooms.models import Room
from tests.classes.support import OWN_CODE, assign, at, do_drill, join, make_class, marks, play, pupils_of
from tests.games.mines.files.replays.makers import evf, random_game
from tests.rooms.support import Clock, act, column, game_of, look, miss, open_room, solve
from tests.support import PASSWORD, Browser


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield Clock(traveller)


def start_live_lesson(teacher, school_class, clock, *pupils):
    room = Room.objects.get(code=teacher.post(at(school_class, "live/"), {"game": "bulls"}).url.split("/")[2])
    for pupil in pupils:
        act(pupil, room, "join")
    clock.start(teacher, room)
    return room


def tables_that_hold(words):
    return [model._meta.label for model in apps.get_models() if words in str(list(model._base_manager.values_list()))]


def test_a_guest_who_goes_on_to_use_everything_downloads_it_all_and_then_leaves_no_name(
    ada, guest, clock, django_capture_on_commit_callbacks
):
    race = open_room(ada)
    act(guest, race, "join", nickname="Zedekiah")
    clock.start(ada, race)
    solve(guest, game_of(guest, race))
    act(ada, race, "end")
    guest.post("/accounts/register/", {"username": "zed_1234", "password1": PASSWORD, "password2": PASSWORD})
    zed, guest.player = guest, User.objects.get(username="zed_1234")
    zed.post("/games/keep/")
    assert column(ada, race, "points") == {"zed_1234": 2, "ada": 0}

    solo = zed.win(zed.start("bulls", "classic"))
    zed.post(at(solo, "retry/"), {"turn": 2})
    zed.win(zed.reach(GameSession, "/daily/bulls/"))
    zed.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.evf", evf(random_game(1)))})
    zed.post("/learn/bulls/places/", {"position": 1, "guess": "312"})
    make_class(zed, "Zedekiah's Pupil", "Zedekiah's Class")
    tigers = make_class(ada, "Li Ming")
    join(ada, tigers, zed, name="Zedekiah Adeyemi")
    zed.win(play(zed, assign(ada, tigers, **OWN_CODE)))
    do_drill(zed, assign(ada, tigers, "drills", count=1))
    live = start_live_lesson(ada, tigers, clock, zed)

    download = json.loads(zed.get("/players/zed_1234/games.json").getvalue())
    modes = sorted(game["mode"] for game in download["games"])
    assert modes == ["assignment", "challenge", "imported", "practice", "room", "room", "solo"]
    assert [len(download[part]) for part in ("rooms", "classes", "lessons", "drills", "retries")] == [2, 2, 1, 1, 1]

    assert "classes.Pupil" in tables_that_hold("Zedekiah")
    with django_capture_on_commit_callbacks(execute=True):
        assert zed.post("/accounts/delete/", {"password": PASSWORD}).status_code == 302
    assert tables_that_hold("Zedekiah") == tables_that_hold("zed_1234") == []
    assert sorted(column(ada, race, "points").values()) == [0, 2]
    assert look(ada, live).status_code == 200
    assert len(marks(ada, tigers)) == 1


def test_a_pupil_with_a_new_card_carries_on_with_their_assignment_and_their_round(ada, clock):
    tigers = make_class(ada, "Li Ming")
    (old,) = pupils_of(tigers)
    assignment = assign(ada, tigers, **OWN_CODE)
    room = start_live_lesson(ada, tigers, clock, old)
    games = [play(old, assignment), game_of(old, room)]
    for game in games:
        miss(old, game)

    ada.post(at(tigers, "cards/"), {"username": old.player.username})
    assert [solve(old, game).status_code for game in games] == [403, 403]
    (new,) = pupils_of(tigers)
    assert [play(new, assignment), game_of(new, room)] == games
    for game in games:
        solve(new, game)
    assert [(game.status, game.turn) for game in games] == [("won", 2)] * 2
    assert column(ada, room, "points") == {"Li Ming": 1}


def test_the_next_pupil_at_a_computer_gets_nothing_of_the_last_ones(ada, clock):
    tigers, computer = make_class(ada), Browser()
    ming, mia = tigers.pupils.all()
    assignment = assign(ada, tigers, **OWN_CODE)
    computer.post("/card/", {"code": ming.code})
    room = start_live_lesson(ada, tigers, clock, computer)
    attempt, race = computer.win(play(computer, assignment)), game_of(computer, room)

    computer.post("/card/", {"code": mia.code})
    assert computer.see(attempt, "export.json").status_code == 403
    assert solve(computer, race).status_code == 404
    act(computer, room, "join")
    assert game_of(computer, room).player == play(computer, assignment).player == mia.player
    assert marks(ada, tigers) == [["Solved in 5 guesses"], ["In play"]]


def test_a_races_heading_says_once_that_it_is_a_race(ada, clock):
    room = open_room(ada)
    clock.start(ada, room)
    heading = ada.see(game_of(ada, room)).text.partition('id="game-name"')[2].partition("</div>")[0]
    assert heading.lower().count("race") == 1
