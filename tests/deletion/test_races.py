"""No write gives a 500 when its owner or its parent is deleted under it, and neither does the deletion."""

import logging

import pytest
from django.urls import resolve

from tests.bad_input.sweep import send_example
from tests.classes.support import assign, make_class, play, pupils_of
from tests.deletion.sweep import Sweep
from tests.examples import AREAS, name_of
from tests.examples.example import post
from tests.rooms.support import act, game_of, open_room
from tests.sockets import connect
from tests.support import Browser, wrong_guesses


@pytest.fixture
def sweep(transactional_db, clock, caplog):
    with Sweep() as sweep:
        yield sweep
    # Work that waits for a commit logs its failure instead of raising it.
    logged = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not {f"{record.getMessage()} {record.exc_info}" for record in logged if record.name != "django.request"}


def race(sweep, example):
    def request():
        assert send_example(example, {}).status_code < 500

    sweep.run(f"{example.method} {resolve(example.path).route}", example.browser, lambda: request)


def check(sweep):
    if sweep.failures:
        pytest.fail("\n".join(sweep.failures.values()), pytrace=False)


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_every_request_that_writes(sweep, clock, area):
    for example in area(clock):
        race(sweep, example)
    check(sweep)


def solo(clock):
    ada = Browser.of("ada")
    return ada, ada.start("bulls", "classic")


def board(clock):
    ada = Browser.of("ada")
    game = ada.start("mines", layout="*..*.\n.....\n.....\n....*")
    ada.click(game, "0,1")
    return ada, game


def attempt(clock):
    ada = Browser.of("ada")
    return ada, ada.attempt(Browser.of("bo").challenge("bulls", "classic"))


def homework(clock):
    teacher = Browser.of("ada")
    tigers = make_class(teacher)
    pupil = pupils_of(tigers)[0]
    return pupil, play(pupil, assign(teacher, tigers))


def in_a_race(clock):
    ada, bo = Browser.of("ada"), Browser.of("bo")
    room = open_room(ada, "race", "bulls")
    act(bo, room, "join")
    clock.start(ada, room)
    bo.act(game_of(bo, room), "give-up")  # so that the last move ends the round too
    return ada, game_of(ada, room)


def in_a_duel(clock):
    ada = Browser.of("ada")
    room = open_room(ada, "duel")
    act(ada, room, "computer")
    clock.all_ready(room, ada)
    return ada, game_of(ada, room)


@pytest.mark.parametrize("begin", [solo, board, attempt, homework, in_a_race, in_a_duel])
def test_a_move_and_a_last_move_by_form_and_by_socket(sweep, clock, begin):
    browser, game = begin(clock)
    if game.game_key == "bulls":
        moves = [{"guess": wrong_guesses(game, 1)[0]}, {"guess": game.code.secret}]
    else:
        moves = [{"cell": "0,2", "action": "open"}, {"cell": "0,0", "action": "open"}]
    message = {"game": game.public_id, "sender": "page", "number": 0, "turn": game.turn, "moves": []}
    for move in moves:

        def open_socket(move=move):
            socket = connect(browser, "/games/socket/")
            socket.ask(message)  # after which it may keep the game
            return lambda: socket.ask(message | {"moves": [move]})

        sweep.run("A move by socket", browser, open_socket)
        race(sweep, post(browser, f"{game.get_absolute_url()}move/", turn=game.turn, **move))
    assert sweep.raced
    check(sweep)


def test_a_rooms_socket_as_it_ends_an_overdue_round(sweep, clock):
    ada, game = in_a_race(clock)
    path = f"{game.room_entry.round.room.get_absolute_url()}socket/"
    clock.wait(minutes=11)
    sweep.run("A room's poll", ada, lambda: connect(ada, path).poll)
    check(sweep)
