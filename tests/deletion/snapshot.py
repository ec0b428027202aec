"""Putting the database back after changes that were really committed."""

import sqlite3
from contextlib import closing, contextmanager

from django.db import connection


@contextmanager
def snapshot():
    """Gives a function that restores the database to what it holds now. That takes the names of the changed tables."""
    with _of_sqlite() if connection.vendor == "sqlite" else _of_postgres() as restore:
        yield restore


@contextmanager
def _of_sqlite():
    connection.ensure_connection()
    with closing(sqlite3.connect(":memory:")) as copy:
        connection.connection.backup(copy)
        yield lambda changed: copy.backup(connection.connection)


@contextmanager
def _of_postgres():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        cursor.execute("SELECT " + ", ".join(f"(SELECT json_agg(t)::text FROM {table} t)" for table in tables))
        rows = dict(zip(tables, cursor.fetchone(), strict=True))

    def restore(changed):
        refill = "DELETE FROM {0}; INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, %s);"
        if changed := sorted(changed):
            with connection.cursor() as cursor:  # one transaction, so the order does not matter
                cursor.execute("".join(map(refill.format, changed)), [rows[table] for table in changed])

    yield restore
