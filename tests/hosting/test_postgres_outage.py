import pytest

from puzzlesite.server.application import THREADS
from tests.hosting.outages import (
    assert_logged_briefly,
    assert_recovered,
    assert_recovered_by_socket,
    assert_told_to_send_again,
    assert_unavailable,
)
from tests.hosting.server import Site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, own_postgres):
    with Site(tmp_path_factory.mktemp("site"), own_postgres.url) as site:
        yield site


@pytest.fixture
def guest(server):
    guest = server.client()
    for _ in range(2 * THREADS):  # so that every thread holds a connection
        assert guest.get("/healthz").status == 200
    return guest


def test_while_postgres_is_down_players_get_503_and_then_play_on(own_postgres, server, guest):
    game = guest.start("mines", "beginner")
    own_postgres.stop("immediate")
    try:
        assert_unavailable(guest, game)
        assert guest.get(game).status == 503
    finally:
        own_postgres.start()
    assert_recovered(guest, game)
    assert_logged_briefly(server, "see that Postgres is running")


def test_a_socket_is_told_to_send_again_and_its_move_then_counts_once(own_postgres, server, guest):
    game = guest.start("mines", "beginner")
    with guest.socket() as socket:
        own_postgres.stop("immediate")
        try:
            assert_told_to_send_again(socket, game)
        finally:
            own_postgres.start()
    assert_recovered_by_socket(guest, game)
    assert_logged_briefly(server, "see that Postgres is running")


@pytest.mark.parametrize("mode", ["fast", "immediate"])
@pytest.mark.parametrize("recovered", [assert_recovered, assert_recovered_by_socket], ids=["HTTP", "socket"])
def test_a_restart_between_requests_fails_none(own_postgres, guest, mode, recovered):
    recovered(guest, guest.start("mines", "beginner"))
    game = guest.start("mines", "beginner")
    own_postgres.stop(mode)
    own_postgres.start()
    recovered(guest, game)


def test_a_database_that_only_reads_is_an_outage_too(shared_site, own_postgres, guest):
    game = guest.start("mines", "beginner")
    setting = f"ALTER DATABASE {shared_site.database} SET default_transaction_read_only"
    shared_site.administer(f"{setting} = on")
    own_postgres.stop("fast")
    own_postgres.start()
    assert_unavailable(guest, game)
    shared_site.administer(f"{setting} = off")
    assert_recovered(guest, game)
