"""Rooms on real servers: restarts, several nodes, and a proxy."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.hosting.nginx import Nginx
from tests.hosting.rooms import gather, hear, my_game, state
from tests.hosting.server import Site, patched_program

# nginx drops a line that has been quiet for 60 seconds. Here that and the site's pings both come five times sooner.
DROPS_AFTER = 60 // 5
QUICK_PINGS = """
from puzzlesite.server import serving
serving.PING_SECONDS /= 5
"""


def at_once(*jobs):
    gate = Barrier(len(jobs))
    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(lambda job: (gate.wait(), job())[1], jobs))


@pytest.fixture(scope="module")
def nodes(own_postgres, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("nodes"), postgres=own_postgres.url) as site:
        servers = site.serve(), site.serve()
        yield servers
        assert not any("Traceback" in server.output for server in servers)


def test_a_restart_gives_the_same_seat_board_and_clock_the_second_time_too(site):
    server = site.serve()
    host, mia = server.client(), server.client()
    room = gather(host, mia, game="mines", level="expert")
    host.submit(f"{room}start/")
    game = my_game(mia, room)
    before = mia.export(game)
    for _ in range(2):
        server.kill()
        server = site.serve(port=server.port)
        after = mia.export(my_game(mia, room))
        assert after["elapsed_ms"] > before["elapsed_ms"]
        assert after | {"elapsed_ms": 0} == before | {"elapsed_ms": 0}
        with mia.socket(f"{room}socket/") as socket:
            assert socket.receive()["game"] == game
    assert state(host, room)["host"] == "host"


def test_three_who_press_rematch_at_once_on_two_nodes_get_one_round(nodes):
    clients = [nodes[number % 2].client() for number in range(3)]
    room = gather(*clients, game="mines")
    for number in range(1, 6):
        at_once(*(lambda client=client: client.submit(f"{room}ready/") for client in clients))
        now = state(clients[1], room)
        assert (now["round"], [player["status"] for player in now["players"]]) == (number, ["playing"] * 3)
        clients[0].submit(f"{room}end/")


def test_progress_crosses_nodes_and_a_round_that_all_end_at_once_is_scored_once(nodes):
    host, *players = [nodes[number % 2].client() for number in range(7)]
    players[0].register("ada"), players[1].register("bo")
    room = gather(host, *players, level="custom", length=3, max_guesses=9, secret="123", watch_only="on")
    host.submit(f"{room}start/")
    games = {client: my_game(client, room) for client in players}
    with host.socket(f"{room}socket/") as screen:
        players[0].move(games[players[0]], 0, guess="145")
        hear(screen, lambda message: any(tile.get("percent") == 33 for tile in message.get("tiles", {}).values()))
        wins = [lambda c=c: c.move(games[c], int(c is players[0]), guess="123").status for c in players]
        assert set(at_once(*wins, lambda: host.post(f"{room}end/").status)) <= {200, 302, 400}
        hear(screen, lambda message: message.get("status") == "finished")
    table = state(host, room)["players"]
    for client, row in zip(players, table, strict=True):
        won = client.export(games[client])["status"] == "won"
        beaten = sum(other["rank"] > row["rank"] for other in table)
        assert (row["status"] == "won", row["points"]) == (won, beaten + won)


def test_of_two_who_want_one_nickname_or_the_last_seat_one_gets_it(nodes):
    for fields, nicknames in ({}, ["mia", "MIA"]), ({"format": "duel"}, ["mia", "cy"]):
        room = gather(nodes[0].client(), **fields)
        joins = (
            lambda node=node, name=name, room=room: node.client().post(f"{room}join/", {"nickname": name}).status
            for node, name in zip(nodes, nicknames, strict=True)
        )
        assert sorted(at_once(*joins)) == [302, 400]


def test_a_lobby_that_is_quiet_behind_the_manuals_nginx_block_still_sees_the_start(site, tmp_path):
    def impatient(block):
        assert "proxy_read_timeout" not in block
        return f"proxy_read_timeout {DROPS_AFTER}s;\n{block}"

    site.copy_tables()
    site.program = patched_program(QUICK_PINGS)
    with Nginx(tmp_path, "/puzzles", impatient) as nginx, ExitStack() as tabs:
        site.serve(port=nginx.node_ports[0], PUZZLESITE_URL=nginx.url, PUZZLESITE_TRUSTED_PROXY="127.0.0.1")
        host, mia = nginx.client(), nginx.client()
        room = gather(host, mia)
        sockets = [tabs.enter_context(mia.socket(f"{room}socket/")) for _ in range(7)]
        time.sleep(DROPS_AFTER * 1.5)
        host.submit(f"{room}start/")
        for socket in sockets:
            assert hear(socket, lambda message: message.get("game"))["game"].startswith("/puzzles/games/")
