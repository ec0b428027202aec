"""A lock at which a database's writers take turns, both among threads and among processes."""

import os
import sys
import threading

from django.db import OperationalError

if sys.platform != "win32":
    import fcntl


class WriteLock:
    """Windows has no `flock`, so there it covers one process, and SQLite's own waiting keeps the processes apart."""

    def __init__(self, database: str) -> None:
        self._threads = threading.Lock()
        if sys.platform == "win32":
            return  # an open file could not be set aside by a restore there
        try:
            # Not the database itself: closing that file here would drop SQLite's own locks on it.
            self._file = os.open(f"{database}-lock", os.O_RDONLY | os.O_CREAT, 0o644)
        except OSError as error:
            raise OperationalError(error.strerror) from error

    def acquire(self, timeout: float) -> None:
        """One thread waits for another process for as long as that takes. The threads behind it time out."""
        if not self._threads.acquire(timeout=timeout):
            raise OperationalError("database is locked")
        if sys.platform != "win32":
            fcntl.flock(self._file, fcntl.LOCK_EX)

    def release(self) -> None:
        if sys.platform != "win32":
            fcntl.flock(self._file, fcntl.LOCK_UN)
        self._threads.release()
