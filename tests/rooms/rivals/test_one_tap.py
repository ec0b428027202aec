"""Race the computer."""

import pytest
from django.db import connection

from accounts import limits, quota
from accounts.models import RateCounter
from accounts.visitors import Visitor
from games.models import GameSession
from games.registry import GAME_TYPES
from leaderboard.models import Standing
from rooms.models import AWAY, COUNTDOWN, Room, Round
from rooms.sockets import RoomSocket
from tests.classes.support import make_class, pupils_of
from tests.rooms.rivals.support import EASY, race, record, tap
from tests.rooms.support import act, column, game_of, look, miss, post, solve, state
from tests.sockets import connect
from tests.support import Browser, alert, text

pytestmark = pytest.mark.usefixtures("scripted", "clock")


def test_one_tap_begins_a_race_for_a_guest_without_a_nickname(guest):
    room = tap(guest, level="classic", rival="easy")
    assert (state(guest, room)["status"], room.level) == ("countdown", "classic")
    assert [(each["name"], each.get("computer")) for each in state(guest, room)["players"]] == [
        ("Guest", None),
        (EASY, "easy"),
    ]
    assert room.code not in text(look(guest, room)) + text(guest.get("/rooms/"))


@pytest.mark.parametrize("fields", [{"rival": "god"}, {"level": "custom"}, {"level": "beginner"}])
def test_an_unknown_rival_or_level_is_refused(guest, fields):
    response = guest.post("/bulls/rival/", fields)
    assert (response.status_code, Room.objects.count()) == (400, 0)
    assert "Select a valid choice" in alert(response)


def test_the_rivals_progress_is_read_off_the_clock_and_nothing_of_its_future_is_told(guest, clock):
    room, _game = race(guest, clock)
    seen = []
    for seconds in (9, 1, 30, 40):
        clock.wait(seconds=seconds)
        seen.append((column(guest, room, "progress")[EASY], column(guest, room, "status")[EASY]))
    assert seen == [(0, "playing"), (0.12, "playing"), (0.5, "playing"), (1, "won")]
    assert state(guest, room)["status"] == "playing"
    assert "Solved in 8 guesses" in text(look(guest, room))


def test_a_socket_moves_the_rivals_tile_without_reading_the_room(guest, clock, django_assert_num_queries):
    room, _game = race(guest, clock)
    clock.wait(seconds=9)
    socket = connect(guest, f"/rooms/{room.code}/socket/")
    socket.poll()
    clock.wait(seconds=1)
    with django_assert_num_queries(2):
        RoomSocket.poll([socket.socket])
    socket.poll()
    assert list(socket.sent[-1]["tiles"].values()) == [{"percent": 12, "note": "1 guess"}]


@pytest.mark.parametrize(("guesses", "headline"), [(7, "You beat the computer!"), (9, "The computer wins.")])
def test_nobody_waits_for_the_rival_to_finish(ada, clock, guesses, headline):
    room, game = race(ada, clock)
    ada.win(game, guesses, seconds=1)
    assert column(ada, room, "status") == {"ada": "won", EASY: "won"}
    assert all(words in text(ada.see(game)) for words in (headline, f"{EASY} · 8 guesses"))
    assert not Standing.objects.exists()
    assert GameSession.objects.get() == game


def test_a_rivals_progress_is_counted_from_the_opening_as_a_players_is(guest, clock, monkeypatch):
    monkeypatch.setattr(GAME_TYPES["bulls"], "progress", lambda state: 0.125)
    room, _game = race(guest, clock)
    clock.wait(seconds=10)
    assert column(guest, room, "progress")[EASY] == 0


def test_tapping_again_returns_to_the_race_under_way(guest, clock):
    room = tap(guest, rival="easy")
    assert tap(guest, rival="easy") == room
    clock.wait(COUNTDOWN)
    miss(guest, game := game_of(guest, room))
    assert tap(guest, rival="hard") != room
    assert game_of(guest, tap(guest, rival="easy")) == game


def test_a_race_that_was_left_before_any_move_starts_afresh_and_leaves_no_loss(ada, clock):
    room, _game = race(ada, clock)
    clock.wait(AWAY * 2)
    assert state(ada, tap(ada, rival="easy")).items() >= {"code": room.code, "round": 2, "status": "countdown"}.items()
    assert (ada.player.games.count(), record(Visitor(ada.player))) == (1, {})


def test_a_flood_of_taps_makes_one_room_and_is_then_refused(guest):
    tap(guest)
    RateCounter.objects.filter(key__startswith="games:").update(count=limits.NEW_GAMES.most - 2)
    tap(guest), tap(guest)
    assert "new games a minute" in alert(guest.post("/bulls/rival/"))
    assert (Room.objects.count(), Round.objects.count(), GameSession.objects.count()) == (1, 1, 1)


def test_the_quota_that_a_school_shares_is_spent_outside_any_transaction(guest, monkeypatch):
    depths = []
    monkeypatch.setattr(quota, "spend", lambda *_: depths.append(len(connection.atomic_blocks)))
    tap(guest)
    assert depths == [len(connection.atomic_blocks)] * 2


def test_the_next_race_is_a_round_of_the_same_room(guest, clock):
    room, game = race(guest, clock)
    solve(guest, game)
    assert (tap(guest, rival="easy"), state(guest, room)["round"]) == (room, 2)
    assert tap(Browser(), rival="easy") != room


def test_a_pupil_races_in_a_room_that_nobody_else_can_ever_see(ada, bo, clock):
    pupil = pupils_of(make_class(ada))[0]
    room, game = race(pupil, clock)
    solve(pupil, game)
    assert "You beat the computer!" in text(look(pupil, room))
    assert list(column(pupil, room, "rank")) == ["You", EASY]
    for action, fields in {"lock": {"undo": "on"}, "computer": {}, "settings": {}, "remove": {"seat": 1}}.items():
        assert "only for you and the computer" in alert(post(pupil, room, action, **fields))
    assert look(bo, room, "state.json").status_code == 404


def test_ending_the_round_is_no_way_out_of_a_loss(ada, clock):
    room, game = race(ada, clock)
    miss(ada, game)
    act(ada, room, "end")
    assert record(Visitor(ada.player)) == {"loss": 1}
