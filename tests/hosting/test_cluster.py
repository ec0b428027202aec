"""Two nodes, each with a data folder of its own, on one Postgres behind nginx."""

import re
import sys
from urllib.parse import urlsplit

import pytest
from websockets import InvalidStatus

from accounts.limits import NEW_GAMES
from puzzlesite.database import MIGRATING
from tests.hosting.client import JSON, Client
from tests.hosting.crowd import Crowd, assert_games_are_whole, assert_standings_equal_a_recount
from tests.hosting.nginx import NAME, Nginx
from tests.hosting.server import Site, wait_for


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    with Nginx(tmp_path_factory.mktemp("nginx")) as nginx:
        yield nginx


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, own_postgres, nginx):
    with Site(
        tmp_path_factory.mktemp("site"),
        own_postgres.url,
        PUZZLESITE_URL=nginx.url,
        PUZZLESITE_TRUSTED_PROXY="127.0.0.1",
        PUZZLESITE_SECRET_KEY="the same on both nodes",
    ) as site:
        with site.connect() as starting_line:
            starting_line.execute("SELECT pg_advisory_lock(%s)", [MIGRATING.key])
            for port in nginx.node_ports:
                site.launch(port=port, PUZZLESITE_DATA_DIR=str(site.folder / str(port)))
            waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
            wait_for(lambda: site.sql(waiting) == [(2,)], "both nodes to be about to migrate")
        for node in site.servers:
            node.ready()
        yield site


def nodes(replies):
    return len({reply.headers["X-Node"] for reply in replies})


def test_nodes_that_start_at_once_apply_each_migration_once(cluster):
    assert cluster.sql("SELECT DISTINCT count(*) FROM django_migrations GROUP BY app, name") == [(1,)]
    assert [Client(node.url).get("/healthz").status for node in cluster.servers] == [200, 200]


def test_a_sign_in_and_a_game_hold_across_nodes(cluster, nginx):
    ada = nginx.client().register("ada")
    game = ada.start("bulls", secret="1234", length=4, max_guesses=10)
    replies = [ada.move(game, turn, guess=guess) for turn, guess in enumerate(["5678", "4321", "1243", "1234"])]
    assert nodes(replies) == 2
    assert ada.export(game)["status"] == "won"

    cookies = dict(ada.cookies)
    ada.submit("/accounts/logout/")
    ada.cookies = cookies
    replies = [ada.get("/accounts/") for _ in range(2)]
    assert nodes(replies) == 2
    assert [reply.status for reply in replies] == [302, 302]


def test_a_page_goes_on_at_the_other_node_and_a_sign_out_reaches_both(cluster, nginx):
    di, flag = nginx.client().register("di"), {"action": "flag", "cell": "0,0"}
    game = di.start("mines", "beginner")
    with di.socket() as first, di.socket() as second:
        assert nodes(socket.connection.response for socket in (first, second)) == 2
        assert [socket.move(game, n, flag)["turn"] for n, socket in enumerate([first, second] * 2)] == [1, 2, 3, 4]
        di.submit("/accounts/logout/")
        assert (first.close_code(), second.close_code()) == (4401, 4401)


def test_both_nodes_set_the_same_daily_and_allow_one_attempt(cluster, nginx):
    players = [nginx.client().register(name) for name in ("bo", "cy")]
    starts = [player.post("/daily/bulls/") for player in players]
    assert nodes(starts) == 2
    again = [players[0].post("/daily/bulls/") for _ in range(2)]
    assert nodes(again) == 2
    assert {reply.location for reply in again} == {starts[0].location}
    dailies = cluster.sql("SELECT id FROM challenges_challenge WHERE game_key = 'bulls' AND day IS NOT NULL")
    assert cluster.sql("SELECT challenge_id FROM challenges_challengeentry") == dailies * len(players)


def test_the_limit_on_new_games_counts_both_nodes(cluster, nginx):
    guest = nginx.client()
    replies = [guest.post("/bulls/new/", {"level": "easy"}) for _ in range(NEW_GAMES.most + 2)]
    assert [reply.status for reply in replies] == [302] * NEW_GAMES.most + [400] * 2
    assert nodes(replies[-2:]) == 2
    assert "120 new games a minute" in replies[-1].text


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_limits_count_the_players_own_address_whatever_they_claim(cluster, nginx):
    claim = {"X-Forwarded-For": "127.0.0.99"}
    nginx.client(source="127.0.0.2", headers=claim).start("bulls", "easy")
    cluster.servers[0].client(source="127.0.0.3", headers=claim).start("bulls", "easy")
    counted = cluster.sql("SELECT key FROM accounts_ratecounter WHERE key ~ '^guests' AND key != 'guests:127.0.0.1'")
    assert sorted(counted) == [("guests:127.0.0.2",), ("guests:127.0.0.3",)]


def test_each_node_serves_the_static_files_that_the_other_names(cluster, nginx):
    client = nginx.client()
    style = re.search(r'href="(/static/[^"]+\.css)"', client.get("/").text)[1]
    replies = [client.get(style) for _ in range(2)]
    assert nodes(replies) == 2
    assert [reply.status for reply in replies] == [200, 200]


def test_the_sites_own_refusal_of_a_large_body_comes_through(cluster, nginx):
    reply = nginx.client().post("/mines/new/", {"layout": "." * 3_000_000}, JSON)
    assert reply.status == 413
    assert "256 KB" in reply.json()["error"]


def test_plain_http_is_sent_to_https(nginx):
    reply = Client("http://elsewhere.example", via=urlsplit(f"http://127.0.0.1:{nginx.plain_port}")).get("/daily/")
    assert (reply.status, reply.location) == (301, f"https://{NAME}/daily/")


def test_a_sub_path_works_behind_nginx(tmp_path):
    with Nginx(tmp_path, "/puzzles") as nginx, Site(tmp_path, postgres="", PUZZLESITE_URL=nginx.url) as site:
        site.serve(port=nginx.node_ports[0])
        ada = nginx.client().register("ada")
        assert ada.export(ada.play())["turn"] == 1
        with ada.socket() as socket:
            reply = socket.move(ada.start("bulls", secret="1234", length=4, max_guesses=1), 0, {"guess": "1234"})
        assert {link.split("/")[1] for link in re.findall(r'(?:href|action)="(/.*?)"', reply["outcome"])} == {"puzzles"}


def test_a_block_without_the_lines_for_sockets_loses_only_them(tmp_path):
    nginx = Nginx(tmp_path, edit=lambda text: re.sub(r"proxy_set_header (Upgrade|Connection) .*", "", text))
    with nginx, Site(tmp_path, postgres="", PUZZLESITE_URL=nginx.url) as site:
        site.serve(port=nginx.node_ports[0])
        guest = nginx.client()
        with pytest.raises(InvalidStatus, match="400"):
            guest.socket()
        assert guest.export(guest.play())["turn"] == 1


def test_losing_a_node_loses_no_move(cluster, nginx):
    lost = cluster.servers[0]
    with Crowd([nginx.client().register(f"player{n}") for n in range(5)]) as crowd:
        crowd.wait_for_moves(120)
        lost.kill()
        crowd.wait_for_moves(120)
    crowd.assert_no_move_is_lost()
    assert_games_are_whole(cluster)
    assert_standings_equal_a_recount(cluster)

    # The other tests share these nodes, and may run later.
    cluster.launch(port=lost.port, PUZZLESITE_DATA_DIR=str(cluster.folder / str(lost.port))).ready()
    cluster.servers[0] = cluster.servers.pop()
    wait_for(lambda: nodes(nginx.client().get("/healthz") for _ in range(2)) == 2, "nginx to use both nodes again")
