"""Django's SQLite backend, with a process's writers in a queue.

Left to SQLite, a writer that finds the file locked sleeps for up to 100 ms at a time, while later ones pass it.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

WRITES = ("INSERT", "UPDATE", "DELETE")

_queues: dict[str, threading.Lock] = {}  # for each file


class DatabaseWrapper(base.DatabaseWrapper):
    _queue: "threading.Lock | None" = None  # while it is this connection's turn

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._execute_in_turn)

    def _execute_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if not self._queue and sql.startswith(("BEGIN IMMEDIATE", *WRITES)):
            self._wait_for_turn()
        try:
            return execute(sql, *rest)
        finally:
            self._end_turn_if_done()

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]  # not in django-stubs
        self._end_turn_if_done()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]  # not in django-stubs
        self._end_turn_if_done()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]  # not in django-stubs
        finally:
            self._end_turn()

    def _wait_for_turn(self) -> None:
        queue = _queues.setdefault(self.settings_dict["NAME"], threading.Lock())
        if not queue.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._queue = queue

    def _end_turn_if_done(self) -> None:
        if self._queue and not self.connection.in_transaction:
            self._end_turn()

    def _end_turn(self) -> None:
        if queue := self._queue:
            self._queue = None
            queue.release()
