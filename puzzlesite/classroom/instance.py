"""Lets one `classroom` run on a data folder, and tells a second start where the first is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from django.conf import settings

from puzzlesite import data_folder
from puzzlesite.files import atomic_write

LOCK_FILE = "classroom.lock"
URL_FILE = "classroom.url"
RETRY_SECONDS = 0.3  # far longer than a start takes to delete the address that a killed one left


@contextmanager
def claim() -> Iterator[str | None]:
    """Gives the address of the one that is running, once it serves. Or else None, and this process is that one."""
    url_file = settings.DATA_DIR / URL_FILE
    with data_folder.writing_to(settings.DATA_DIR):
        lock = sqlite3.connect(settings.DATA_DIR / LOCK_FILE, timeout=RETRY_SECONDS)
    with closing(lock):
        running = None
        with data_folder.writing_to(settings.DATA_DIR):
            while not (running or _take(lock)):
                with suppress(FileNotFoundError):
                    running = url_file.read_text(encoding="utf-8")
            if not running:
                url_file.unlink(missing_ok=True)
        yield running


def announce(url: str) -> None:
    with atomic_write(settings.DATA_DIR / URL_FILE) as file:
        file.write(url.encode())


def _take(lock: sqlite3.Connection) -> bool:
    """SQLite's file lock works on every system, and ends with its process."""
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
