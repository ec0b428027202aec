"""Putting the database back after changes that were really committed."""

import sqlite3
from contextlib import closing, contextmanager

from django.db import connection


@contextmanager
def snapshot():
    """Gives a function that restores every table to what it holds now."""
    with _of_sqlite() if connection.vendor == "sqlite" else _of_postgres() as restore:
        yield restore


@contextmanager
def _of_sqlite():
    connection.ensure_connection()
    with closing(sqlite3.connect(":memory:")) as copy:
        connection.connection.backup(copy)
        yield lambda: copy.backup(connection.connection)


@contextmanager
def _of_postgres():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names(cursor)
        cursor.execute("SELECT " + ", ".join(f"(SELECT json_agg(t)::text FROM {table} t)" for table in tables))
        rows = {table: text for table, text in zip(tables, cursor.fetchone(), strict=True) if text}
    statements = [f"DELETE FROM {table}" for table in tables]
    statements += [f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, %s)" for table in rows]

    def restore():
        with connection.cursor() as cursor:
            cursor.execute("; ".join(statements), list(rows.values()))  # one transaction, so the order is free

    yield restore
