"""The backup that comes before an upgrade, restored by this version and by the real code of the released ones."""

import stat
import subprocess

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from puzzlesite.backup import archive
from puzzlesite.environment import SetupError
from tests.hosting.backup.released import RELEASES, left_by, released_program
from tests.hosting.backup.support import command
from tests.hosting.server import Site

MIGRATIONS = "SELECT app, name FROM django_migrations ORDER BY 1, 2"
GAMES = "SELECT public_id, status FROM games_gamesession ORDER BY id"


def contents(path):
    with archive.read(path) as backup:
        rows = {table: list(backup.batches(table)) for table in map(_hashable, backup.manifest.tables)}
        return backup.manifest.migrations, backup.manifest.secret_key, rows


def _hashable(table):
    return table._replace(columns=tuple(table.columns))


@pytest.mark.parametrize("release", RELEASES)
def test_it_restores_whole_in_the_release_that_it_came_from_and_in_this_one(release, tmp_path):
    program = released_program(release, tmp_path / "source")
    with left_by(release, tmp_path / "site") as site, Site(tmp_path / "back", program=program) as back:
        subprocess.run([*program, "backup", tmp_path / "its-own.backup"], env=site.env, check=True)
        games = site.sql(GAMES)

        assert "Backed up to" in site.run("migrate").stderr
        [made] = (site.data_dir / "backups").iterdir()
        assert stat.S_IMODE(made.stat().st_mode) == 0o600
        assert contents(made) == contents(tmp_path / "its-own.backup")

        back.run("restore", made)
        back.run("backup", tmp_path / "again.backup")
        assert contents(tmp_path / "again.backup") == contents(made)

        upgraded = site.sql(MIGRATIONS)
        site.sql("UPDATE games_gamesession SET status = 'lost'")
        site.run("restore", "--replace", made.name)
        assert (site.sql(GAMES), site.sql(MIGRATIONS)) == (games, upgraded)
        assert sorted(path.name[:14] for path in made.parent.iterdir()) == ["before-restore", "before-upgrade"]


def test_if_it_fails_nothing_is_migrated_and_the_host_is_told_why(tmp_path):
    with left_by("1.1.0", tmp_path) as site:
        before = site.sql(MIGRATIONS)
        (site.data_dir / "backups").write_text("in the way")
        for arguments in ["serve", "--port", "0"], ["migrate"]:
            refused = site.run(*arguments, check=False)
            assert refused.returncode == 1
            assert refused.stderr.splitlines()[-1].startswith(
                f"Nothing was upgraded, because no backup could be written to {site.data_dir / 'backups'}: File exists."
            )
        assert site.sql(MIGRATIONS) == before
        site.run("migrate", "siteconfig", "--no-backup")
        assert len(site.sql(MIGRATIONS)) > len(before)


def test_a_site_that_a_newer_version_has_upgraded_does_not_start(db):
    MigrationRecorder(connection).record_applied("games", "9999_future")
    with pytest.raises(SetupError, match=r"A newer puzzlesite has upgraded this site \(games.9999_future\)"):
        command("migrate")


def test_a_site_that_is_up_to_date_gets_none(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "backups"
    command("migrate")
    assert not settings.BACKUP_DIR.exists()
