"""Moving rows in bulk, in each database's own fastest way. The ORM is far too slow for tens of millions."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import DateTimeField, Model

from puzzlesite.backup.archive import Batch, Table
from puzzlesite.backup.schema import Models

BATCH_ROWS = 2000


def run(sql: str, *params: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params or None)
        return list(cursor.fetchall()) if cursor.description else []


def quote(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def columns(model: type[Model]) -> list[str]:
    return [str(field.column) for field in model._meta.local_concrete_fields]


def describe(model: type[Model]) -> Table:
    name = model._meta.db_table
    return Table(name, columns(model), run(f"SELECT COUNT(*) FROM {quote(name)}")[0][0])


def select(model: type[Model]) -> Iterator[Batch]:
    table, key = model._meta.db_table, str(model._meta.pk.column)
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {quote(*columns(model))} FROM {quote(table)} ORDER BY {quote(key)}")
        while batch := cursor.fetchmany(BATCH_ROWS):
            yield batch


class Database(ABC):
    @abstractmethod
    def snapshot(self) -> AbstractContextManager[None]:
        """See the database as it was at one moment, and keep no writer waiting."""

    @abstractmethod
    def schema_transaction(self, locked_table: str) -> AbstractContextManager[None]:
        """One transaction that may change the schema, during which nobody else writes to `locked_table`."""

    @abstractmethod
    def lock(self, models: Models) -> None:
        """Inside `schema_transaction`, keep everyone else from writing to these tables too."""

    @abstractmethod
    def loading(self, models: Models) -> AbstractContextManager[None]:
        """Empty the tables for inserts in any order. Afterwards, check foreign keys and reset the id sequences."""

    @abstractmethod
    def insert(self, model: type[Model], table: Table, batches: Iterable[Batch]) -> None: ...

    @abstractmethod
    def skip_ids(self, model: type[Model], highest: int) -> None:
        """Never give a new row an id up to `highest`."""

    def _empty(self, models: Models) -> None:
        # Migrations may have inserted rows, and the backup holds those rows too.
        for sql in connection.ops.sql_flush(no_style(), list(models), reset_sequences=True):
            run(sql)


class SQLite(Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        run("BEGIN DEFERRED")  # `atomic` would begin IMMEDIATE, which takes the write lock
        try:
            yield
        finally:
            connection.connection.rollback()

    @contextmanager
    def schema_transaction(self, locked_table: str) -> Iterator[None]:
        # Foreign keys can be switched off only outside a transaction, and schema changes need them off.
        with connection.constraint_checks_disabled(), transaction.atomic():
            yield

    def lock(self, models: Models) -> None:
        """The transaction already holds SQLite's one write lock."""

    @contextmanager
    def loading(self, models: Models) -> Iterator[None]:
        self._empty(models)
        # Building an index after the inserts is faster. An index with no SQL is part of its table, and must stay.
        indexes = run("SELECT tbl_name, name, sql FROM sqlite_master WHERE type = 'index' AND sql IS NOT NULL")
        ours = {name: sql for table, name, sql in indexes if table in models}
        for name in ours:
            run(f"DROP INDEX {quote(name)}")
        yield
        for sql in ours.values():
            run(sql)
        connection.check_constraints()

    def insert(self, model: type[Model], table: Table, batches: Iterable[Batch]) -> None:
        sql = f"INSERT INTO {quote(table.name)} ({quote(*table.columns)}) VALUES "
        sql += f"({', '.join(['%s'] * len(table.columns))})"
        fields = model._meta.local_concrete_fields
        times = [table.columns.index(str(field.column)) for field in fields if isinstance(field, DateTimeField)]
        with connection.cursor() as cursor:
            for batch in batches:
                # SQLite compares times as text, so they must be spelled as Django spells them.
                for place in times:
                    for row in batch:
                        row[place] = row[place] and str(datetime.fromisoformat(row[place]).replace(tzinfo=None))
                cursor.executemany(sql, batch)

    def skip_ids(self, model: type[Model], highest: int) -> None:
        table = model._meta.db_table
        given = run("SELECT seq FROM sqlite_sequence WHERE name = %s", table)
        run("DELETE FROM sqlite_sequence WHERE name = %s", table)
        run("INSERT INTO sqlite_sequence VALUES (%s, %s)", table, max([highest, *(seq for (seq,) in given)]))


class Postgres(Database):
    @contextmanager
    def snapshot(self) -> Iterator[None]:
        with transaction.atomic():
            run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield

    @contextmanager
    def schema_transaction(self, locked_table: str) -> Iterator[None]:
        with transaction.atomic():
            if locked_table in connection.introspection.table_names():
                run(f"LOCK TABLE {quote(locked_table)} IN EXCLUSIVE MODE")
            yield

    def lock(self, models: Models) -> None:
        run(f"LOCK TABLE {quote(*models)} IN EXCLUSIVE MODE")

    @contextmanager
    def loading(self, models: Models) -> Iterator[None]:
        self._empty(models)
        # A foreign key that is added afterwards is checked by one join, instead of a query for every row.
        keys = run(
            "SELECT conrelid::regclass::text, conname, pg_get_constraintdef(oid) FROM pg_constraint"
            " WHERE contype = 'f' AND conrelid = ANY(%s::regclass[])",
            [quote(name) for name in models],
        )
        for table, name, _ in keys:
            run(f"ALTER TABLE {table} DROP CONSTRAINT {quote(name)}")
        yield
        run(f"ANALYZE {quote(*models)}")
        for table, name, definition in keys:
            run(f"ALTER TABLE {table} ADD CONSTRAINT {quote(name)} {definition}")
        for sql in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            run(sql)

    def insert(self, model: type[Model], table: Table, batches: Iterable[Batch]) -> None:
        sql = f"COPY {quote(table.name)} ({quote(*table.columns)}) FROM STDIN"
        with connection.cursor() as cursor, connection.wrap_database_errors:
            # Each batch has its own COPY, or the driver would buffer without limit while the server is slow.
            for batch in batches:
                with cursor.copy(sql) as copy:
                    for row in batch:
                        copy.write_row(row)

    def skip_ids(self, model: type[Model], highest: int) -> None:
        sequence = run("SELECT pg_get_serial_sequence(%s, %s)", model._meta.db_table, model._meta.pk.column)[0][0]
        if sequence:
            run(f"SELECT setval(%s, GREATEST(%s, last_value)) FROM {sequence}", sequence, highest)


def current() -> Database:
    return SQLite() if connection.vendor == "sqlite" else Postgres()
