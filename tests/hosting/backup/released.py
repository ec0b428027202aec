"""What released versions stored: their backups, and SQL dumps of databases that they made."""

import gzip
import sqlite3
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
    elif sample in BACKUPS:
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
