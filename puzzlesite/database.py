"""Migrating the database, and living through its outages."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connection, connections

from puzzlesite import data_folder
from puzzlesite.environment import SetupError, short_cause

READ_ONLY = "25006"  # the SQLSTATE of a write to a Postgres standby


class Lock(NamedTuple):
    file: str  # in the data folder
    key: int  # of an advisory lock in Postgres


MIGRATING = Lock("lock", int.from_bytes(b"puzzles"))
BACKING_UP = Lock("backups.lock", int.from_bytes(b"backups"))


def migrate(*, back_up: bool = True) -> None:
    """Bring the tables up to date. Nodes that start at once take turns."""
    require_utf8()
    with taking_turns(MIGRATING), closing(connection):
        call_command("migrate", interactive=False, verbosity=0, no_backup=not back_up)


@contextmanager
def taking_turns(lock: Lock) -> Iterator[None]:
    """Let in one process at a time, of all the nodes. A process that dies gives up its turn."""
    with data_folder.locked(settings.DATA_DIR, lock.file), _advisory_lock(lock.key):
        yield


def require_utf8() -> None:
    """In another encoding Postgres counts a name's length in bytes, or cannot store it at all."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SHOW server_encoding")
            [encoding] = cursor.fetchone()
        if encoding != "UTF8":
            raise SetupError(
                f"The database's encoding is {encoding}, not UTF8. Make one with `createdb --encoding=UTF8"
                " --template=template0 NAME`, and move any site that you have with backup and restore."
            )


@contextmanager
def _advisory_lock(key: int) -> Iterator[None]:
    """A transaction on a second connection holds the lock. Behind PgBouncer, a session's lock would never be freed."""
    if connection.vendor != "postgresql":
        yield
        return
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder, holder.cursor() as cursor:
        cursor.execute("BEGIN")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [key])
        yield
        cursor.execute("COMMIT")


def outage(error: BaseException | None) -> BaseException | None:
    """The failure of the database or its disk that caused an error, or None if it had another cause."""
    while error:
        if isinstance(error, OperationalError | InterfaceError) or getattr(error, "sqlstate", "") == READ_ONLY:
            return error
        error = error.__cause__ or error.__context__
    return None


def explain(error: BaseException) -> str:
    """Describe an outage in one line for the host."""
    cause = short_cause(error)
    if connection.vendor == "postgresql":
        return f"The database cannot be used ({cause}): see that Postgres is running and DATABASE_URL is right."
    file = connection.settings_dict["NAME"]
    return f"The database cannot be used ({cause}): see that {file} is writable and its disk has room."
