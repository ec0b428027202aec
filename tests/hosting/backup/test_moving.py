"""The real commands, from one site to another."""

import gzip
import json

import pytest

from tests.hosting.backup.released import BACKUPS
from tests.hosting.crowd import Crowd
from tests.hosting.server import POSTGRES_URL, Site


def test_a_site_backed_up_during_play_goes_on_elsewhere(site, other_site, tmp_path):
    server = site.serve()
    ada = server.client().register("ada")
    game = ada.start("bulls", length=3, max_guesses=10, secret="987")
    ada.move(game, 0, guess="978")
    with Crowd([server.client(), server.client()]) as crowd:
        crowd.wait_for_moves(10)
        site.run("backup", tmp_path / "site.backup")
    assert crowd.failures == 0
    server.stop()

    other_site.run("restore", tmp_path / "site.backup")
    moved = other_site.serve().client()
    moved.cookies = ada.cookies  # they work only if the secret key came too
    assert moved.move(game, 1, guess="987").json()["status"] == "won"
    [(turns,)] = other_site.sql("SELECT SUM(turn) FROM games_gamesession")
    [(moves,)] = other_site.sql("SELECT (SELECT COUNT(*) FROM bulls_guess) + (SELECT COUNT(*) FROM mines_move)")
    assert turns == moves > 10


def test_a_site_that_never_ran_is_not_backed_up(site, tmp_path):
    refused = site.run("backup", tmp_path / "site.backup", check=False)
    assert (refused.returncode, "There is no site here" in refused.stderr) == (1, True)
    assert not list(tmp_path.glob("*site.backup*"))


def content(site):
    """Its backup, less what a move may change: the order of rows, and of the keys in a JSON value."""
    manifest, *batches = map(json.loads, gzip.decompress((site.folder / "site.backup").read_bytes()).splitlines()[1:])

    def tidy(value):
        is_json = isinstance(value, str) and value.startswith(("{", "["))
        return json.dumps(json.loads(value), sort_keys=True) if is_json else value

    return manifest | {"made_at": None}, sorted(repr([*map(tidy, row)]) for batch in batches for row in batch)


@pytest.mark.skipif(not POSTGRES_URL, reason="needs DATABASE_URL to name a Postgres server")
@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: path.name)
def test_a_site_moves_from_sqlite_to_postgres_and_back_unchanged(site, tmp_path, path):
    with Site(tmp_path / "before", postgres="") as before, Site(tmp_path / "after", postgres="") as after:
        for stop in before, site, after:
            stop.run("restore", path)
            stop.run("backup", path := stop.folder / "site.backup")
        assert site.sql("SELECT spec->>'secret' FROM challenges_challenge WHERE day IS NULL") == [("0123",)]
    assert len(content(before)[1]) > 200
    assert content(before) == content(site) == content(after)
