"""The socket that carries moves. What a batch does is in test_batches.py."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from common.sockets import Close
from tests.sockets import Refused, connect
from tests.support import age

PATH = "/games/socket/"


@pytest.fixture
def game(ada):
    return ada.start("mines", layout="..*.\n....")


def batch(game, number, *cells, action="open", **fields):
    moves = [{"cell": cell, "action": action} for cell in cells]
    return {"game": game.public_id, "sender": "page", "number": number, "turn": 0, "moves": moves} | fields


@pytest.fixture
def line(ada, game):
    """A socket that has made the first move, and so keeps the game."""
    line = connect(ada, PATH)
    assert line.ask(batch(game, 0, "0,0"))["turn"] == 1
    return line


def test_a_game_is_won_over_a_socket_and_the_next_played_over_the_same(ada, game, line):
    reply = line.ask(batch(game, 1, "1,2", "0,3", "1,3"))
    assert (reply["status"], "Cleared" in reply["outcome"], ada.export(game)["turn"]) == ("won", True, 4)
    codes = ada.start("bulls", secret="1234", length=4, max_guesses=10)
    assert line.ask(batch(codes, 0, moves=[{"guess": "1243"}]))["guesses"] == [{"guess": "1243", "a": 2, "b": 2}]


def test_a_later_move_reads_only_the_sign_in(game, line):
    with CaptureQueriesContext(connection) as captured:
        line.ask(batch(game, 1, "1,2"))
    verbs = [query["sql"].split()[0] for query in captured if "SAVEPOINT" not in query["sql"]]
    assert verbs == ["SELECT", "UPDATE", "UPDATE", "INSERT"]


def test_moves_that_went_by_http_meanwhile_are_seen(ada, game, line):
    ada.send(game, 1, {"cell": "0,2", "action": "flag"})
    assert line.ask(batch(game, 1, "0,2", action="flag"))["marks"] == "01F#01##"
    assert line.ask(batch(game, 2, "1,2"))["turn"] == 3


@pytest.mark.parametrize(("action", "news"), [("give-up", {"status": "gave_up"}), ("pause", {"paused": True})])
def test_what_another_tab_did_meanwhile_stops_the_move(ada, game, line, action, news):
    ada.act(game, action)
    assert line.ask(batch(game, 1, "1,2")).items() >= news.items()
    assert ada.export(game)["turn"] == 1


def test_a_hint_taken_meanwhile_spoils_the_win(ada, game, line):
    ada.act(game, "hint")
    line.ask(batch(game, 1, "1,2", "0,3", "1,3"))
    game.refresh_from_db()
    assert (game.won, game.hinted, game.score) == (True, True, None)


def test_a_move_leaves_the_start_of_the_clock_as_it_is_stored(ada, game, line):
    age(game, 60)
    line.ask(batch(game, 1, "1,2"))
    line.ask(batch(game, 2, "0,3", "1,3"))
    assert ada.export(game)["elapsed_ms"] >= 60_000


def test_nobody_else_can_move_or_learn_that_the_game_exists(ada, bo, guest, game):
    for stranger in (bo, guest):
        line = connect(stranger, PATH)
        replies = [line.ask(batch(game, 0, "0,0") | change) for change in ({}, {"game": "a" * 16})]
        assert [(reply["error"], reply["gone"]) for reply in replies] == [("Nothing here", True)] * 2
    assert ada.export(game)["turn"] == 0


def test_another_sites_page_is_refused(ada):
    with pytest.raises(Refused):
        connect(ada, PATH, origin="http://testserver:81")


def test_no_move_is_made_after_signing_out(ada, game, line):
    ada.post("/accounts/logout/")
    assert (line.ask(batch(game, 1, "1,2")), line.close_code) == (None, Close.SIGN_IN_ENDED)
    game.refresh_from_db()
    assert game.turn == 1


@pytest.mark.parametrize(
    "change",
    [{"game": "\0"}, {"moves": [[]]}, {"moves": [{}]}, {"moves": [{"cell": ["0,0"]}]}, {"moves": [{"cell": "9,9"}]}],
)
def test_a_bad_message_is_refused_and_the_socket_goes_on(game, line, change):
    assert "error" in line.ask(batch(game, 1, "1,2") | change)
    assert line.ask(batch(game, 1, "1,2"))["turn"] == 2
