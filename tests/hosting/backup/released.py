"""The released versions: their backups, SQL dumps of databases that they made, and their own code."""

import gzip
import sqlite3
import subprocess
import sys
from contextlib import contextmanager

import time_machine
from django.conf import global_settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import Max

from games.models import GameSession
from puzzlesite.database import migrate
from tests.hosting.backup.make_sample import KEY, SAMPLES
from tests.hosting.backup.support import command
from tests.hosting.programs import cannot_run, need
from tests.hosting.server import ROOT, Site

RELEASES = {"1.0.0": "c825fa3", "1.1.0": "d6042fc"}
BACKUPS = sorted(SAMPLES.glob("*.backup"))
DATABASES = sorted(SAMPLES.glob(f"*.{connection.vendor}.sql.gz"))

_upgraded = {}  # on SQLite, a copy of each sample as the upgrade left it, for the next test that opens that sample


@contextmanager
def opened(sample, key_file, settings):
    """The sample's site, on the day that it was made, when its sign-ins and its challenge were still open."""
    if sample in _upgraded:
        connection.ensure_connection()
        _upgraded[sample].backup(connection.connection)
        ContentType.objects.clear_cache()
    elif sample.suffix == ".backup":
        command("restore", sample)
        assert key_file.read_text().strip() == KEY
    else:
        _upgrade_in_place(sample)
    if connection.vendor == "sqlite" and sample not in _upgraded:
        connection.ensure_connection()
        connection.connection.backup(_upgraded.setdefault(sample, sqlite3.connect(":memory:")))
    settings.SECRET_KEY = KEY
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    with time_machine.travel(GameSession.objects.aggregate(last=Max("ended_at"))["last"]):
        yield


def _upgrade_in_place(dump):
    sql = gzip.decompress(dump.read_bytes()).decode()
    with connection.constraint_checks_disabled(), connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(connection.SchemaEditorClass.sql_delete_table % {"table": connection.ops.quote_name(table)})
        (cursor.executescript if connection.vendor == "sqlite" else cursor.execute)(sql)
    ContentType.objects.clear_cache()
    migrate(back_up=False)


def left_by(release, folder):
    """A site as that release left it."""
    site = Site(folder, PUZZLESITE_SECRET_KEY=KEY)
    site.data_dir.mkdir(mode=0o700)
    dump = gzip.decompress((SAMPLES / f"{release}.{connection.vendor}.sql.gz").read_bytes()).decode()
    with site.connect() as database:
        (database.execute if site.postgres else database.executescript)(dump)
    return site


def released_program(release, folder):
    """Its source, from the repository's history. The tests run no part that needs a package since dropped."""
    source = subprocess.run([need("git"), "archive", RELEASES[release]], cwd=ROOT, capture_output=True)
    if source.returncode:
        cannot_run(f"This checkout lacks the history of {release}.")
    folder.mkdir()
    subprocess.run([need("tar"), "-x"], input=source.stdout, cwd=folder, check=True)
    return sys.executable, str(folder / "manage.py")
