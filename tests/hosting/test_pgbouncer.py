"""Behind PgBouncer in transaction mode, where a connection to Postgres outlives its client."""

import os
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.hosting.programs import need
from tests.hosting.server import PATIENCE, Site, free_port, listening, wait_for

CONFIGURATION = """
[databases]
* = host=127.0.0.1 port={postgres} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""


@pytest.fixture
def site(tmp_path, own_postgres):
    port, postgres = free_port(), urlsplit(own_postgres.url).port
    (tmp_path / "pgbouncer.ini").write_text(CONFIGURATION.format(port=port, postgres=postgres))
    as_user = ["--user", "postgres"] if os.geteuid() == 0 else []  # it refuses to run as root
    process = subprocess.Popen([need("pgbouncer"), *as_user, tmp_path / "pgbouncer.ini"])
    try:
        wait_for(lambda: listening(port), "PgBouncer")
        with Site(tmp_path, own_postgres.url) as site:
            site.env["DATABASE_URL"] = site.env["DATABASE_URL"].replace(str(postgres), str(port), 1)
            yield site
    finally:
        process.terminate()
        process.wait(PATIENCE)


def test_the_migration_lock_is_freed_and_the_site_works(site):
    ada = site.serve().client().register("ada")
    assert site.sql("SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'") == [(0,)]
    game = ada.play()
    assert game.split("/")[2] in ada.get("/players/ada/games.csv").text
    site.run("housekeeping")
    site.run("backup", "site.backup")
