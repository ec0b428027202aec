"""On SQLite, moves that arrive together share a transaction."""

import asyncio
import threading

import pytest
from django.db import OperationalError, connection, connections

from common.threads import DatabaseThreads
from games.models import GameSession
from games.modes import mode_of
from puzzlesite.server.dispatch import Dispatcher
from tests.sockets import connect

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Postgres shares its commits by itself"),
]


def flag(game, number):
    move = {"action": "flag", "cell": f"0,{number}"}
    return {"game": game.public_id, "sender": "page", "number": number, "turn": game.turn, "moves": [move]}


@pytest.fixture
def tabs(ada):
    """Three games, each with two moves made and a socket that keeps it."""
    tabs = []
    for _ in range(3):
        game = ada.start("mines", layout="*****\n*...*\n*****")
        ada.click(game, "1,2")
        tabs.append((game, socket := connect(ada, "/games/socket/")))
        socket.refuse = lambda reason, code, socket=socket: socket.close(code)
        assert socket.ask(flag(game, 0))["turn"] == 2
    return tabs


def move_together(tabs):
    async def send():
        dispatcher = Dispatcher(threads := DatabaseThreads("test", 1))
        await asyncio.gather(*(dispatcher.handle(tab.socket, flag(game, 1)) for game, tab in tabs))
        await threads.close()

    server = threading.Thread(target=asyncio.run, args=[send()])
    server.start()
    server.join()
    stored = dict(GameSession.objects.values_list("pk", "turn"))
    return [(stored[game.pk], tab.sent[-1]["turn"], tab.close_code) for game, tab in tabs]


def fail_in_the_second(monkeypatch, tabs, error):
    def after_move(mode, game):
        if game.pk == tabs[1][0].pk:
            raise error

    monkeypatch.setattr(type(mode_of(tabs[1][0])), "after_move", after_move)


def test_they_are_stored_by_one_commit_and_answered_after_it(tabs, monkeypatch):
    backend, replies_at_commit = type(connections["default"]), []
    commit = backend._commit
    monkeypatch.setattr(
        backend, "_commit", lambda self: replies_at_commit.append([len(tab.sent) for _, tab in tabs]) or commit(self)
    )
    assert move_together(tabs) == [(3, 3, None)] * 3
    assert replies_at_commit == [[1, 1, 1]]


def test_a_fault_in_one_harms_no_other(tabs, monkeypatch):
    fail_in_the_second(monkeypatch, tabs, KeyError())
    assert move_together(tabs) == [(3, 3, None), (2, 2, 1011), (3, 3, None)]


def test_in_an_outage_none_is_stored_or_acknowledged(tabs, monkeypatch):
    fail_in_the_second(monkeypatch, tabs, OperationalError("database or disk is full"))
    assert move_together(tabs) == [(2, 2, 1013)] * 3


def test_nor_if_the_commit_fails(tabs, monkeypatch):
    def commit(self):
        raise OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(type(connections["default"]), "_commit", commit)
        assert move_together(tabs) == [(2, 2, 1013)] * 3
