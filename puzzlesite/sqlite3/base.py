"""Django's SQLite backend, with writers that take turns at a lock.

Left to SQLite, a writer that finds the file locked sleeps for up to 100 ms at a time, while later ones pass it.
"""

from collections.abc import Callable
from typing import Any

from django.db.backends.sqlite3 import base

from puzzlesite.sqlite3.write_lock import WriteLock

WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")

_locks: dict[str, WriteLock] = {}  # by the database's path


class DatabaseWrapper(base.DatabaseWrapper):
    _held: WriteLock | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_with_lock)

    def _execute_with_lock(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not self._held and sql.startswith(WRITES):
            path = self.settings_dict["NAME"]
            lock = _locks.get(path) or _locks.setdefault(path, WriteLock(path))
            lock.acquire(self.settings_dict["OPTIONS"]["timeout"])
            self._held = lock
        try:
            return execute(sql, *rest)
        finally:
            self._release_unless_in_transaction()

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]  # not in django-stubs
        self._release_unless_in_transaction()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]  # not in django-stubs
        self._release_unless_in_transaction()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]  # not in django-stubs
        finally:
            self._release()

    def _release_unless_in_transaction(self) -> None:
        if self._held and not self.connection.in_transaction:
            self._release()

    def _release(self) -> None:
        if lock := self._held:
            self._held = None
            lock.release()
