import pytest

from accounts.visitors import Visitor
from games.registry import GAME_TYPES
from puzzlesite.housekeeping import clear_old
from rooms import gates, results
from rooms.models import KEPT, RoundSettings
from rooms.services.rooms import delete_room, open_room
from rooms.sockets import READ_EVERY
from tests.rooms.support import act, column, game_of, look, post, solve, state
from tests.sockets import Refused, connect
from tests.support import Browser, text


@pytest.fixture
def passes(monkeypatch):
    passes = {
        "ada": gates.Admission("Ms Li", hosts=True),
        "bo": gates.Admission("Li Ming"),
        "cy": gates.Admission("Li Ming"),
    }
    monkeypatch.setitem(gates.GATES, "club", lambda room, player: passes.get(player.username))
    return passes


@pytest.fixture
def room(passes, ada, bo, clock):
    bulls = GAME_TYPES["bulls"]
    settings = RoundSettings(bulls, bulls.puzzle(bulls.default_level))
    room = open_room(visitor=Visitor(ada.player), settings=settings, name="Ms Li", watch_only=True, gate="club")
    act(bo, room, "join")
    return room


def test_to_anyone_else_the_room_does_not_exist(room, guest):
    for stranger in (guest, Browser.of("eve")):
        pages = [look(stranger, room, part) for part in ("", "screen/", "state.json", "live.json", "panel/")]
        assert {page.status_code for page in [*pages, post(stranger, room, "join", nickname="x")]} == {404}
        with pytest.raises(Refused):
            connect(stranger, f"/rooms/{room.code}/socket/")


def test_players_go_by_the_gates_names(room, passes, ada, bo):
    act(Browser.of("cy"), room, "join")
    assert [player["name"] for player in state(ada, room)["players"]] == ["Li Ming", "Li Ming"]
    passes["bo"] = gates.Admission("Bo Li")
    assert list(column(bo, room, "points")) == ["Bo Li", "Li Ming"]


def test_only_the_gates_hosts_host(room, passes, bo, clock):
    clock.wait(hours=1)
    assert [post(bo, room, action).status_code for action in ("start", "ready")] == [403, 400]
    passes["di"] = gates.Admission("Mr Wu", hosts=True)
    di = act(act(Browser.of("di"), room, "join"), room, "start")
    assert column(di, room, "status") == {"Li Ming": "playing"}


def test_a_player_whom_the_gate_makes_a_host_is_dealt_into_no_more_rounds(room, passes, ada, bo):
    act(Browser.of("cy"), room, "join")
    passes["bo"] = gates.Admission("Mr Bo", hosts=True)
    act(bo, room, "start")
    assert list(column(ada, room, "status")) == ["Li Ming"]


def test_a_lock_does_not_keep_out_another_of_the_gates_hosts(room, passes, ada):
    act(ada, room, "lock")
    passes["di"] = gates.Admission("Mr Wu", hosts=True)
    di = Browser.of("di")
    assert ('id="join"' in look(di, room).text, look(Browser.of("cy"), room).status_code) == (True, 404)
    act(act(di, room, "join"), room, "start")


def test_a_socket_ends_when_its_pass_does(room, passes, bo, clock):
    socket = connect(bo, f"/rooms/{room.code}/socket/")
    del passes["bo"]
    clock.wait(READ_EVERY)
    socket.poll()
    assert (socket.sent[-1], socket.close_code) == ({"gone": True}, 1000)


def test_its_results_are_kept_until_its_owner_deletes_it(room, ada, bo, clock):
    clock.start(ada, room)
    game = game_of(bo, room)
    solve(bo, game)
    assert "/players/" not in look(ada, room, "screen/").text
    clock.start(ada, room)
    assert results.totals([room.pk]) == {(room.pk, bo.player.pk): results.Total(1, 1, 1, game.public_id)}
    delete_room(room=room)
    assert not bo.player.games.in_play().exists()


def test_housekeeping_leaves_it(room, clock):
    clock.wait(2 * KEPT)
    assert clear_old()["old rooms"] == 0


def test_a_room_that_is_over_offers_no_round(room, passes, ada):
    assert "Start now" in look(ada, room).text
    passes["ada"] = passes["ada"]._replace(over=True)
    pages = look(ada, room).text + look(ada, room, "screen/").text
    assert [words in pages for words in ("no more rounds", "Start now", "Change the game")] == [True, False, False]


def test_a_locked_room_offers_no_link_for_a_screen_that_its_gate_would_refuse(room, ada):
    assert "?key=" not in look(act(ada, room, "lock"), room).text


def test_only_the_hosts_are_offered_an_invitation_to_pass_on(room, ada, bo):
    assert ["Link to share" in text(look(each, room)) for each in (ada, bo)] == [True, False]
