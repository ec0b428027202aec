"""Rivals in a race that a host has opened."""

import pytest
from django.db import connection

from accounts.visitors import Visitor
from classes.models import LiveLesson
from common import queues
from games.registry import GAME_TYPES
from rooms.models import COUNTDOWN
from rooms.results import totals
from rooms.services.rounds import stop_games
from rooms.state import RoomState
from tests.classes.support import at, make_class, pupils_of
from tests.rooms.rivals.support import EASY, record
from tests.rooms.support import act, column, game_of, look, miss, open_room, post, solve, state
from tests.support import alert, text

pytestmark = pytest.mark.usefixtures("scripted")
MEDIUM = "Computer (medium)"


@pytest.fixture
def seated(room, ada):
    for level in ("easy", "medium", "easy"):
        act(ada, room, "computer", level=level)
    return room


def test_rivals_are_ranked_and_scored_with_the_players_and_named_as_computers(seated, ada, bo, clock):
    clock.all_ready(seated, ada, bo)
    solve(ada, game_of(ada, seated)), bo.win(game_of(bo, seated), guesses=9)
    assert column(ada, seated, "rank") == {"ada": 1, "bo": 3, EASY: 2, MEDIUM: 4}
    assert column(ada, seated, "points") == {"ada": 4, "bo": 2, EASY: 3, MEDIUM: 0}
    assert all(EASY in look(ada, seated, part).text for part in ("", "screen/", "results.csv", "live.json"))
    assert [record(Visitor(bo.player), rival) for rival in ("easy", "medium")] == [{"loss": 1}, {"win": 1}]


def test_a_host_who_stops_the_players_stops_the_rivals_too_and_beats_none_by_it(seated, ada, clock):
    clock.start(ada, seated)
    solve(ada, game_of(ada, seated))
    clock.wait(seconds=20)
    act(ada, seated, "end")
    assert (column(ada, seated, "status")[EASY], column(ada, seated, "progress")[EASY]) == ("stopped", 0.25)
    assert record(Visitor(ada.player)) == {}


def test_a_rival_gets_no_more_time_while_the_players_games_are_being_stopped(seated, ada, clock):
    clock.start(ada, seated)
    clock.wait(seconds=19)
    stop_games(seen=RoomState.of(seated))
    clock.wait(seconds=2)
    assert column(ada, seated, "progress")[EASY] == 0.12


def test_a_rival_is_held_to_the_rounds_limit(ada, clock):
    room = open_room(ada, minutes=1)
    clock.all_ready(room, act(ada, room, "computer", level="easy"))
    ada.win(game_of(ada, room), guesses=10, seconds=0)
    assert (column(ada, room, "status")[EASY], column(ada, room, "progress")[EASY]) == ("stopped", 0.75)
    assert record(Visitor(ada.player)) == {"win": 1}


def test_computers_never_race_among_themselves(ada, clock):
    room = open_room(ada, watch_only="on")
    act(act(ada, room, "computer", level="easy"), room, "computer")
    assert state(ada, room)["status"] == "lobby"
    assert "Nobody is here to play" in alert(post(ada, room, "start"))


def test_a_rival_comes_and_goes_only_between_rounds(seated, ada, clock):
    seat = seated.seats.get(computer="easy").pk
    clock.start(ada, seated)
    assert "A round is on" in alert(post(ada, seated, "computer", level="hard"))
    assert "during a round" in alert(post(ada, seated, "remove", seat=seat))
    clock.start(act(act(ada, seated, "end"), seated, "remove", seat=seat), seated)
    assert [tile["name"] for tile in look(ada, seated, "live.json").json()["tiles"].values()] == ["ada", "bo", MEDIUM]


def test_a_game_without_rivals_offers_none(seated, ada, monkeypatch):
    monkeypatch.setattr(GAME_TYPES["mines"], "rivals", None)
    assert "does not play that game" in alert(post(ada, seated, "settings", game="mines"))
    room = open_room(ada, game="mines")
    assert "does not play in this kind of room" in alert(post(ada, room, "computer"))
    assert ["Add a computer" in text(look(ada, each)) for each in (seated, room)] == [True, False]
    assert ada.post("/mines/rival/").status_code == 404


def test_rivals_are_planned_in_a_queue_outside_any_transaction(seated, ada, monkeypatch):
    depths, run = [], queues.REVIEWING.run
    monkeypatch.setattr(queues.REVIEWING, "run", lambda *job: depths.append(len(connection.atomic_blocks)) or run(*job))
    act(ada, seated, "start")
    assert depths == [len(connection.atomic_blocks)] * 2


def test_a_rival_changes_no_pupils_marks(ada, clock):
    school_class = make_class(ada)
    ada.post(at(school_class, "live/"), {"game": "bulls"})
    room, (ming, mia) = LiveLesson.objects.get().room, pupils_of(school_class)
    for browser in (ming, mia):
        act(browser, room, "join")
    act(act(ada, room, "computer", level="easy"), room, "start")
    clock.wait(COUNTDOWN)
    solve(ming, game_of(ming, room)), miss(mia, game_of(mia, room)), mia.act(game_of(mia, room), "give-up")
    assert list(column(ada, room, "rank").values()) == [1, 3, 2]
    points = {player_id: total.points for (_room, player_id), total in totals([room.pk]).items()}
    assert points == {ming.player.pk: 2, mia.player.pk: 0}
