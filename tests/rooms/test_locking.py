"""A locked room is seen only by those in it, and by its screen."""

import re

import pytest

from rooms.sockets import RoomSocket
from tests.rooms.support import act, game_of, join, look, post, solve
from tests.sockets import Refused, connect
from tests.support import Browser, alert

PARTS = ("", "screen/", "state.json", "live.json", "panel/", "results.csv")


@pytest.fixture(autouse=True)
def locked(race, ada):
    act(act(ada, race, "lock"), race, "lock")


def statuses(browser, room):
    return [look(browser, room, part).status_code for part in PARTS]


def watch(browser, room):
    socket = connect(browser, f"/rooms/{room.code}/socket/")
    socket.poll()
    return socket


def screen_link(host, room):
    return re.search(r"/rooms/\w+/screen/\?key=\w+", look(host, room).text)[0]


def test_only_those_in_it_see_it(race, ada, bo, guest):
    assert (statuses(ada, race), statuses(bo, race)) == ([200] * 6, [200] * 5 + [403])
    for stranger in (guest, Browser.of("eve")):
        assert statuses(stranger, race) == [404] * 6
        with pytest.raises(Refused):
            watch(stranger, race)


def test_a_stranger_is_told_what_to_do(race, ada, guest):
    pages = look(guest, race), guest.get("/rooms/", {"code": race.code}), post(guest, race, "join", nickname="mia")
    assert [page.status_code for page in pages] == [404, 400, 400]
    assert all("Ask the host to unlock it" in alert(page) and "data-seat" not in page.text for page in pages)
    act(ada, race, "lock", undo="on")
    act(guest, race, "join", nickname="mia")


def test_a_stranger_watches_none_of_its_games(race, ada, bo, guest):
    playing, won = game_of(ada, race), game_of(bo, race)
    solve(bo, won)
    assert [guest.see(playing, part).status_code for part in ("", "export.json", "room/")] == [404] * 3
    assert race.code not in guest.see(won).text


@pytest.mark.parametrize("how", ["leave", "remove"])
def test_someone_who_has_gone_sees_no_more(race, ada, bo, how):
    game = game_of(bo, race)
    act(bo if how == "leave" else ada, race, how, seat=race.seats.get(player=bo.player).pk)
    assert statuses(bo, race) == [404] * 6
    assert "data-seat" not in bo.see(game).text
    assert ("removed you" in alert(look(bo, race))) == (how == "remove")


def test_locking_closes_a_strangers_socket_before_it_hears_more(race, ada, bo, guest):
    act(ada, race, "lock", undo="on")
    stranger, player = watch(guest, race), watch(bo, race)
    join(race, "mia"), act(ada, race, "lock")
    RoomSocket.poll([stranger.socket, player.socket])
    assert (stranger.sent[1:], stranger.close_code) == ([{"gone": True}], 1000)
    assert ("mia" in str(player.sent[-1]), player.close_code) == (True, None)


def test_the_hosts_link_opens_the_screen_on_another_computer(race, ada, bo, guest):
    assert "?key=" not in look(bo, race).text + look(ada, race, "screen/").text
    assert guest.get(screen_link(ada, race)).url == f"/rooms/{race.code}/screen/"  # the class must not see the key
    assert statuses(guest, race) == [200] * 5 + [404]
    assert "bo" in str(watch(guest, race).sent)
    assert "This room is locked" in alert(post(guest, race, "join", nickname="mia"))


@pytest.mark.parametrize("key", ["", "A" * 12, "钥匙"])
def test_a_wrong_key_opens_nothing(race, guest, key):
    assert guest.get(f"/rooms/{race.code}/screen/", {"key": key}, follow=True).status_code == 404


def test_the_link_leaves_nothing_in_the_hosts_own_browser(race, ada):
    ada.get(screen_link(ada, race))
    ada.post("/accounts/logout/")
    assert statuses(ada, race) == [404] * 6
