import resource

import pytest

from tests.hosting.outages import (
    assert_logged_briefly,
    assert_recovered,
    assert_recovered_by_socket,
    assert_told_to_send_again,
    assert_unavailable,
)
from tests.hosting.server import Site


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_gives_503_until_there_is_room_again(tmp_path):
    with Site(tmp_path, postgres="") as site:
        server = site.serve()
        ada = server.client().register("ada")
        game = ada.start("mines", "beginner")
        other = ada.start("mines", "expert")

        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        written = (site.data_dir / "puzzlesite.sqlite3-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (written, room[1]))
        assert_unavailable(ada, game)
        with ada.socket() as socket:
            assert_told_to_send_again(socket, other)
        assert ada.export(game)["turn"] == ada.export(other)["turn"] == 0

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert_recovered(ada, game)
        assert_recovered_by_socket(ada, other)
        assert_logged_briefly(server, "its disk has room")
