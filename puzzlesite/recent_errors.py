"""The errors that the status page lists.

They have a small file of their own, which this machine's workers share, and which works while the database is down.
An exception's message and a request's path may hold a secret, so neither is stored.
"""

import logging
import sqlite3
import time
import traceback
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings

KEPT = timedelta(days=7)
MOST = 20
LONGEST = 300
WAIT_SECONDS = 0.05  # for another worker's write; the event loop logs errors too, and must not stall
OWN_LOGGERS = ("puzzlesite.", "common.")
# Every failed query or solver ends in these modules, whatever its cause.
PLUMBING = ("django.", "psycopg", "puzzlesite.sqlite3.", "concurrent.", "common.queues", "common.solver_pool")


class RecentError(NamedTuple):
    what: str
    times: int
    last_at: datetime


class Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # The full error goes to standard error in any case, so a full disk here is not worth another.
        with suppress(sqlite3.Error), closing(_connect()) as file, file:
            file.execute(
                "INSERT INTO errors VALUES (?, 1, ?)"
                " ON CONFLICT (what) DO UPDATE SET times = times + 1, last_at = excluded.last_at",
                (_summary(record), time.time()),
            )
            file.execute(
                "DELETE FROM errors WHERE what NOT IN (SELECT what FROM errors ORDER BY last_at DESC LIMIT ?)", (MOST,)
            )


def recent_errors() -> list[RecentError]:
    """The latest comes first."""
    since = time.time() - KEPT.total_seconds()
    with suppress(sqlite3.Error), closing(_connect()) as file:
        rows = file.execute("SELECT * FROM errors WHERE last_at > ? ORDER BY last_at DESC", (since,))
        return [RecentError(what, times, datetime.fromtimestamp(last_at, UTC)) for what, times, last_at in rows]
    return []


def _connect() -> sqlite3.Connection:
    file = sqlite3.connect(settings.DATA_DIR / "errors", timeout=WAIT_SECONDS)
    file.execute("PRAGMA synchronous=OFF")
    file.execute("CREATE TABLE IF NOT EXISTS errors (what TEXT PRIMARY KEY, times INTEGER, last_at REAL)")
    return file


def _summary(record: logging.LogRecord) -> str:
    """Such as "500 at /games/<id:public_id>/: KeyError in games.views.play:31"."""
    if record.name.startswith(OWN_LOGGERS):
        where = record.getMessage()
    elif match := getattr(getattr(record, "request", None), "resolver_match", None):
        where = f"{getattr(record, 'status_code', 500)} at /{match.route}"
    else:
        where = record.name
    if record.exc_info and (error := record.exc_info[1]):
        where += f": {type(error).__name__}"
        lines = [f"{frame.f_globals.get('__name__')}:{line}" for frame, line in traceback.walk_tb(error.__traceback__)]
        if telling := [line for line in lines if not line.startswith(PLUMBING)]:
            where += f" in {telling[-1]}"
    return where[:LONGEST].encode(errors="replace").decode()
