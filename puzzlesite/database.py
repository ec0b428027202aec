"""Migrating the database, and living through its outages."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import InterfaceError, OperationalError, connection

from puzzlesite import data_folder

MIGRATION_LOCK = int.from_bytes(b"puzzles")
READ_ONLY = "25006"  # the SQLSTATE of a write to a Postgres standby


def migrate() -> None:
    """Bring the tables up to date. Nodes that start at once take turns."""
    with data_folder.locked(settings.DATA_DIR), _cluster_lock():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _cluster_lock() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()  # which frees the lock


def outage(error: BaseException | None) -> BaseException | None:
    """The failure of the database or its disk behind an error, if that is what it was."""
    while error:
        if isinstance(error, OperationalError | InterfaceError) or getattr(error, "sqlstate", "") == READ_ONLY:
            return error
        error = error.__cause__ or error.__context__
    return None


def explain(error: BaseException) -> str:
    """An outage as one line for the host."""
    cause = str(error).strip().partition("\n")[0]
    if connection.vendor == "postgresql":
        return f"The database cannot be used ({cause}): see that Postgres is running and DATABASE_URL is right."
    file = connection.settings_dict["NAME"]
    return f"The database cannot be used ({cause}): see that {file} is writable and its disk has room."


def drop_dead_connection(**signal: object) -> None:
    """Spare a request the connection that Postgres hung up on while it was idle.

    Django's own health check costs every request a round trip; this only looks at what has already arrived.
    """
    if connection.vendor == "postgresql" and (driver := connection.connection) is not None:
        try:
            driver.pgconn.consume_input()  # the server's farewell,
            driver.pgconn.consume_input()  # then the end of the stream
        except connection.Database.Error:  # type: ignore[attr-defined]
            connection.close()


class OutageInOneLine(logging.Filter):
    """Every request fails alike during an outage, and a traceback for each would bury the cause."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (error := outage(record.exc_info[1])):
            record.msg, record.args, record.exc_info = f"{record.getMessage()}. {explain(error)}", (), None
        return True
