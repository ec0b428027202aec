"""The backup that comes before an upgrade, restored by this version and by the real code of the released ones."""

import gzip
import stat
import subprocess
import sys

import pytest
from django.db import connection

from puzzlesite.backup import archive
from tests.hosting.backup.make_sample import KEY, SAMPLES
from tests.hosting.backup.support import command
from tests.hosting.programs import cannot_run, need
from tests.hosting.server import ROOT, Site

RELEASES = {"1.0.0": "c825fa3", "1.1.0": "d6042fc"}
MIGRATIONS = "SELECT app, name FROM django_migrations ORDER BY 1, 2"
GAMES = "SELECT public_id, status FROM games_gamesession ORDER BY id"


def left_by(release, folder):
    """A site as that release left it."""
    site = Site(folder, PUZZLESITE_SECRET_KEY=KEY)
    site.data_dir.mkdir(mode=0o700)
    dump = gzip.decompress((SAMPLES / f"{release}.{connection.vendor}.sql.gz").read_bytes()).decode()
    with site.connect() as database:
        (database.execute if site.postgres else database.executescript)(dump)
    return site


def released_program(release, folder):
    """Its source, from the repository's history. Backup and restore need no package that this version has dropped."""
    source = subprocess.run([need("git"), "archive", RELEASES[release]], cwd=ROOT, capture_output=True)
    if source.returncode:
        cannot_run(f"This checkout lacks the history of {release}.")
    folder.mkdir()
    subprocess.run([need("tar"), "-x"], input=source.stdout, cwd=folder, check=True)
    return sys.executable, str(folder / "manage.py")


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


def test_a_site_that_is_up_to_date_gets_none(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path / "backups"
    command("migrate")
    assert not settings.BACKUP_DIR.exists()
