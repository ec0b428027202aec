"""A history must not tell the 3BV or the openings of a board that others have yet to play."""

import csv
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.models import GameSession
from tests.classes import support as classes
from tests.rooms import support as rooms
from tests.support import Browser, alert

BOARD = {"level": "custom", "layout": "....*.\n......\n....*."}


def in_a_challenge(host, player, clock):
    return player.attempt(host.challenge("mines", **BOARD))


def in_a_race(host, player, clock, board=BOARD):
    room = rooms.open_room(host, game="mines", **board)
    rooms.act(player, room, "join")
    rooms.join(room, "Still playing")
    clock.start(host, room)
    return rooms.game_of(player, room)


def in_an_assignment(host, player, clock):
    school_class = classes.make_class(host)
    classes.join(host, school_class, player)
    return classes.play(player, classes.assign(host, school_class, game="mines", **BOARD))


def shown(browser):
    """Whether the statistics are in the list, in a sorted list, and in the CSV."""
    rows = csv.DictReader(browser.get("/players/ada/games.csv").text.splitlines())
    return [
        " 3BV/s</small>" in browser.get("/players/ada/").text,
        bool(browser.get("/players/ada/?sort=zini").context["page"].rows),
        any(row["3BV"] or row["Openings"] for row in rows),
    ]


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to("2030-01-02", tick=False)
    return rooms.Clock(time_machine)


@pytest.mark.parametrize("begin", [in_a_challenge, in_a_race, in_an_assignment])
def test_nobody_sees_a_set_boards_statistics_until_it_closes(ada, clock, begin):
    ada.win(begin(Browser.of("host"), ada, clock), seconds=5)
    assert shown(ada) == shown(Browser()) == [False] * 3
    assert len(Browser().get("/players/ada/?sort=time").context["page"].rows) == 1
    clock.wait(timedelta(days=30))
    assert shown(Browser()) == [True] * 3


def test_trying_an_open_puzzle_again_tells_nothing_either(ada, clock):
    bo = Browser.of("bo")
    won = bo.win(in_a_challenge(ada, bo, clock))
    ada.win(ada.reach(GameSession, f"/games/{won.public_id}/retry/", {"turn": 0}))
    assert shown(Browser()) == [False] * 3


def test_the_replay_of_a_won_race_is_not_imported_until_the_round_has_ended(ada, clock):
    won = ada.win(in_a_race(Browser.of("host"), ada, clock, {"level": "beginner"}), seconds=5)
    replay = ada.see(won, "replay.evf").content

    def upload():
        return ada.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.evf", replay)})

    assert "Import it when its puzzle has closed" in alert(upload())
    assert ada.player.games.count() == 1
    clock.wait(timedelta(hours=1))
    assert upload().url.endswith("/review/")


def test_importing_a_board_does_not_tell_whether_it_is_the_one_in_play(ada, clock):
    replay = ada.see(ada.win(ada.start("mines", **BOARD)), "replay.evf").content
    in_a_challenge(Browser.of("host"), ada, clock)
    assert ada.post("/mines/replays/", {"replay_file": SimpleUploadedFile("a.evf", replay)}).url.endswith("/review/")
