"""What players and a load balancer must see during any outage, and after it."""

from contextlib import contextmanager, suppress

from websockets import ConnectionClosed

from puzzlesite.server.application import THREADS
from tests.hosting.client import JSON

MOVE = {"action": "flag", "cell": "0,0"}


@contextmanager
def moves_held_up(site):
    with site.connect() as connection:
        connection.execute("BEGIN; LOCK games_gamesession IN EXCLUSIVE MODE" if site.postgres else "BEGIN IMMEDIATE")
        yield


def send_move(client, game):
    """The connection, with the reply still to be read."""
    connection = client.connect()
    connection.request("POST", f"{game}move/", "turn=0&action=flag&cell=0,0", client.headers_for("POST") | JSON)
    return connection


def assert_unavailable(client, game):
    assert client.get("/healthz").status == 503
    page = client.post(f"{game}move/", {"turn": 0, **MOVE})
    assert (page.status, page.headers["Retry-After"]) == (503, "5")
    assert '<p role="alert">The site cannot use its database just now.' in page.text
    reply = client.move(game, 0, **MOVE)
    assert reply.status == 503
    assert reply.json()["error"].startswith("The site cannot use its database just now.")


def assert_recovered(client, game):
    for turn in range(2 * THREADS):  # each thread has a connection of its own
        assert client.move(game, turn, **MOVE).json()["turn"] == turn + 1
    assert client.get("/healthz").status == 200
    assert len(client.export(game)["moves"]) == 2 * THREADS


def assert_logged_briefly(server, cure):
    assert cure in server.output
    assert "Traceback" not in server.output


def assert_told_to_send_again(socket, game):
    """It may have been told already, when its sign-in could not be checked."""
    with suppress(ConnectionClosed):
        socket.send_move(game, 0, MOVE)
    reply = socket.receive()
    assert reply["error"].startswith("The site cannot use its database just now.")
    assert (reply["retry"], socket.close_code()) == (True, 1013)


def assert_recovered_by_socket(client, game):
    with client.socket() as socket:
        for number in range(2 * THREADS):
            assert socket.move(game, number, MOVE)["turn"] == number + 1
