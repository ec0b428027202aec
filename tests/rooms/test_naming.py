import pytest

from puzzlesite.housekeeping import clear_old
from rooms.formats import RACE
from rooms.models import AWAY, Room
from tests.rooms.support import act, column, game_of, join, look, open_room, post, solve
from tests.support import Browser, alert, text


def test_a_named_room_keeps_its_link_and_points_through_a_summer_holiday(race, ada, bo, clock):
    solve(bo, game_of(bo, race))
    act(ada, race, "end")
    act(ada, race, "name", name=" Friday  <club> ")
    points, unnamed = column(ada, race, "points"), open_room(ada)
    clock.wait(days=364)
    assert clear_old()["old rooms"] == 1
    assert not Room.objects.filter(pk=unnamed.pk).exists()

    bo.force_login(bo.player)
    assert "Friday &lt;club&gt;" in bo.get("/rooms/").text
    assert ">Friday &lt;club&gt;</h1>" in look(bo, race).text
    assert column(bo, race, "points") == points == {"ada": 0, "bo": 2}
    clock.wait(days=367)
    assert clear_old()["old rooms"] == 1


def test_a_room_whose_name_is_taken_away_is_cleared_as_any_other(room, ada, clock):
    act(ada, room, "name", name="Club")
    act(ada, room, "name", name="")
    clock.wait(days=31)
    assert clear_old()["old rooms"] == 1


def test_only_the_signed_in_player_who_opened_a_room_names_it(ada, bo, clock):
    room, guest = open_room(ada), Browser()
    guests_room = open_room(guest, nickname="mia")
    act(bo, room, "join")
    assert "Name this room" in text(look(ada, room))
    assert post(bo, room, "name", name="Mine").status_code == 403
    clock.wait(AWAY, seconds=1)
    assert "You are the host for now" in text(look(bo, room))
    for browser, where in (bo, room), (guest, guests_room):
        assert "Name this room" not in text(look(browser, where))
        assert post(browser, where, "name", name="Mine").status_code == 403
    assert not Room.objects.exclude(name="").exists()


@pytest.mark.parametrize(("name", "cause"), [("x" * 61, "at most 60"), ("\u200b", "broken"), ("a\x07b", "broken")])
def test_a_name_that_cannot_be_shown_is_refused(room, ada, name, cause):
    assert cause in alert(post(ada, room, "name", name=name))


def test_open_pages_are_told_when_the_name_changes(room, ada, bo):
    stage = look(bo, room, "live.json").json()["stage"]
    act(ada, room, "name", name="Club")
    assert look(bo, room, "live.json").json()["stage"] != stage


def test_the_name_is_in_the_hosts_download(room, ada):
    act(ada, room, "name", name="Friday club")
    assert '"Friday club"' in b"".join(ada.get("/players/ada/games.json").streaming_content).decode()


def test_the_name_goes_with_its_hosts_account_but_not_the_room(room, ada, clock, django_capture_on_commit_callbacks):
    act(ada, room, "name", name="Ada King's club")
    clock.wait(days=60)
    with django_capture_on_commit_callbacks(execute=True):
        ada.player.delete()
    assert clear_old()["old rooms"] == 0
    assert "Ada King" not in text(look(Browser(), room))


def test_a_newcomer_to_a_full_room_takes_the_place_of_whoever_has_been_gone_longest(room, ada, bo, clock, monkeypatch):
    monkeypatch.setattr(RACE, "most_players", 3)
    clock.wait(minutes=1)
    mia = join(room, "mia")
    clock.wait(hours=1)
    assert "This room is full" in alert(post(Browser(), room, "join", nickname="li"))
    clock.wait(days=7)
    assert list(column(join(room, "li"), room, "points")) == ["ada", "mia", "li"]
    look(mia, room)
    assert "This room is full" in alert(post(Browser(), room, "join", nickname="wu"))
