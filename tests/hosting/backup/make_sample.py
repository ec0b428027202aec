"""Make this version's samples, with a throwaway key: a backup, and an SQL dump from each kind of database.

    python -m tests.hosting.backup.make_sample

Commit them for each release that adds a migration or changes the format. Never remake or remove a released one.
"""

import gzip
import subprocess
import sys
import tempfile
import tomllib
from importlib.metadata import version
from pathlib import Path

from tests.hosting.postgres import Postgres
from tests.hosting.programs import need
from tests.hosting.server import ROOT, Site

SAMPLES = Path(__file__).parent / "samples"
KEY = "a-throwaway-key-for-the-sample-backup-which-no-site-may-use"
TELL_THE_STORY = """
from django.test.utils import override_settings, setup_test_environment
from tests.hosting.backup import story

setup_test_environment()
with override_settings(STORAGES={"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}):
    story.tell()
"""


def main():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    if version("puzzlesite") != release:  # the backup would name the wrong version
        sys.exit(
            f"Version {version('puzzlesite')} is installed here, not {release}. Run `pip install --editable .` first."
        )
    variables = {"PUZZLESITE_SECRET_KEY": KEY, "PUZZLESITE_TIME_ZONE": "UTC", "PYTHONPATH": str(ROOT)}
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        for vendor, url in ("sqlite", ""), ("postgresql", postgres.url):
            with Site(Path(folder, vendor), postgres=url, **variables) as site:
                site.shell(TELL_THE_STORY)
                dump(site, SAMPLES / f"{release}.{vendor}.sql.gz")
                if vendor == "sqlite":
                    site.run("backup", SAMPLES / f"{release}.backup")


def dump(site, path):
    path.write_bytes(gzip.compress((_dump_postgres if site.postgres else _dump_sqlite)(site).encode()))


def _dump_sqlite(site):
    with site.connect() as connection:
        return "\n".join(connection.iterdump())


def _dump_postgres(site):
    """Without comments, psql's own commands and session settings, so that a driver can run it."""
    pg_dump = Path(need("initdb")).resolve().with_name("pg_dump")
    command = [pg_dump, "--inserts", "--no-owner", "--no-privileges", site.env["DATABASE_URL"]]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines(keepends=True)
    return "".join(line for line in lines if not line.startswith(("--", "\\", "SET ", "SELECT pg_catalog.set_config")))


if __name__ == "__main__":
    main()
