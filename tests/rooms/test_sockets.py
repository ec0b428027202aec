import pytest

from accounts.models import User
from accounts.visitors import Visitor
from rooms import live
from rooms.access import Visit
from rooms.models import AWAY, COUNTDOWN, Room
from rooms.services.transactions import room_transaction
from rooms.sockets import READ_EVERY, RoomSocket
from tests.rooms.support import act, game_of, join, look, miss, solve, state
from tests.sockets import connect
from tests.support import wrong_guesses


@pytest.fixture
def watch(room):
    def watch(browser, **headers):
        socket = connect(browser, f"/rooms/{room.code}/socket/", **headers)
        socket.poll()
        return socket

    return watch


def test_a_socket_begins_with_what_asking_would_give_and_is_then_quiet(room, watch, bo, clock):
    socket = watch(bo)
    for _ in range(3):
        socket.poll()
        clock.wait(READ_EVERY)
    assert socket.sent == [look(bo, room, "live.json").json()]


def test_the_socket_only_speaks(room, watch, bo):
    assert watch(bo).ask({"ready": True}) == {"error": "That message could not be read."}


def test_names_appear_and_go_in_each_watchers_language(room, watch, ada, bo):
    english, chinese = watch(ada), watch(bo, **{"Accept-Language": "zh-hans"})
    mia = join(room, "mia")
    english.poll(chinese)
    [(key, tile)] = english.sent[-1]["tiles"].items()
    assert (tile["name"], tile["tag"], chinese.sent[-1]["tiles"][key]["tag"]) == ("mia", "guest", "游客")
    act(mia, room, "leave")
    english.poll(chinese)
    assert chinese.sent[-1] == {"tiles": {key: None}}


def test_a_round_is_followed_from_its_countdown_to_its_limit(room, watch, ada, bo, clock):
    socket = watch(bo)
    act(ada, room, "start")
    clock.wait(seconds=1)
    socket.poll()
    countdown = socket.sent[-1]
    assert (countdown["status"], countdown["starts_in"]) == ("countdown", 4000)
    clock.wait(READ_EVERY)
    socket.poll()
    assert (socket.sent[-1]["status"], socket.sent[-1]["stage"]) == ("playing", countdown["stage"])
    assert countdown["game"] == state(bo, room)["my_game"]

    game = game_of(ada, room)
    ada.move(game, guess=game.code.secret[::-1])
    socket.poll()
    assert socket.sent[-1] == {"tiles": {str(game.room_entry.seat_id): {"percent": 50}}}

    clock.wait(minutes=10)
    socket.poll()
    assert (socket.sent[-1]["status"], socket.sent[-1]["game"]) == ("finished", None)


def test_giving_up_is_pushed_though_it_takes_no_turn(race, watch, ada, bo):
    socket = watch(bo)
    socket.poll()
    ada.act(game_of(ada, race), "give-up")
    socket.poll()
    assert [tile["status"] for tile in socket.sent[-1]["tiles"].values()] == ["gave_up"]


def test_a_room_is_read_once_for_all_its_watchers(race, watch, ada, bo, django_assert_num_queries):
    sockets = [watch(bo).socket for _ in range(20)]
    RoomSocket.poll(sockets)
    with django_assert_num_queries(2):
        RoomSocket.poll(sockets)
    miss(ada, game := game_of(ada, race))
    with django_assert_num_queries(2):
        RoomSocket.poll(sockets)
    solve(ada, game)
    with django_assert_num_queries(6):
        RoomSocket.poll(sockets)


def test_the_parts_of_a_stage_come_from_the_room_that_the_poll_read(race, watch, ada, bo, django_assert_num_queries):
    act(ada, race, "end")
    watch(ada)
    stage = watch(bo, **{"Accept-Language": "zh-hans"}).sent[-1]["stage"]
    with django_assert_num_queries(5):  # the session, the player, the room, their seat and the points
        parts = bo.get(f"{race.get_absolute_url()}?parts={stage}", headers={"Accept-Language": "zh-hans"}).text
    assert ("Bulls" in parts, "<html" in parts, ">ada<" in parts) == (False, False, True)


def test_parts_are_read_afresh_if_another_process_has_told_of_a_later_stage(race, watch, ada, bo):
    act(ada, race, "end")
    watch(bo)
    User.objects.filter(username="ada").update(is_active=False)
    stage = look(bo, race, "live.json").json()["stage"]
    assert ">ada<" not in look(bo, race, f"?parts={stage}").text


def test_knowing_the_stage_opens_no_locked_room(race, watch, ada, guest):
    act(ada, race, "lock")
    watch(ada)
    stage = live.stage(Visit(RoomSocket.cache[race.pk].state, Visitor(), None))
    assert look(guest, race, f"?parts={stage}").status_code == 404


def test_a_socket_that_keeps_its_game_still_meets_the_limit_and_the_hosts_end(race, ada, bo, clock):
    def guess(socket, game, number):
        move = {"guess": wrong_guesses(game, 2)[number]}
        return socket.ask({"game": game.public_id, "sender": "a", "number": number, "turn": 0, "moves": [move]})

    for end in (lambda: clock.wait(minutes=10), lambda: act(ada, race, "end")):
        socket, game = connect(bo, "/games/socket/"), game_of(bo, race)
        assert guess(socket, game, 0)["turn"] == 1
        end()
        guess(socket, game, 1)
        assert (bo.export(game)["turn"], bo.export(game)["status"]) == (1, "gave_up")
        clock.start(ada, race)


def test_an_open_page_keeps_its_player_here(room, watch, ada, bo, clock):
    socket = watch(ada)
    for _ in range(3):
        clock.wait(AWAY - COUNTDOWN)
        socket.poll()
    assert state(bo, room)["host"] == "ada"


@pytest.mark.parametrize("end", [lambda rooms: rooms.update(closed=True), lambda rooms: rooms.delete()])
def test_watchers_of_a_room_that_has_gone_are_told(room, watch, bo, end):
    socket = watch(bo)
    end(Room.objects.all())
    socket.poll()
    assert (socket.sent[-1], socket.close_code) == ({"gone": True}, 1000)


def test_the_poll_that_serves_every_room_leaves_solvers_to_the_request_that_made_them_due(room, watch, bo, clock):
    socket = watch(bo)
    with room_transaction(room):  # as when the last player's request has stored this, and is planning the rivals
        room.seats.update(ready=True)
    socket.poll()
    assert not room.rounds.exists()
    clock.wait(READ_EVERY)  # that request has failed
    socket.poll()
    assert socket.sent[-1]["status"] == "countdown"
