"""The threads in which the server runs Django, with a fixed number of database connections among them.

A job needs a connection to run, so that number also bounds the jobs that compete for the interpreter. There are more
threads than connections: a job that waits in a lane keeps its thread, but lends its connection to the next job.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.urls import set_script_prefix

from common.pool import Pool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_this_thread = threading.local()


class DatabaseThreads:
    def __init__(self, name: str, *, running: int, waiting: int) -> None:
        self._connections = [connections.create_connection(DEFAULT_DB_ALIAS) for _ in range(running)]
        for each in self._connections:
            each.inc_thread_sharing()
        self._pool = Pool(self._connections)
        self._executor = ThreadPoolExecutor(running + waiting, name, self._set_up_thread)

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._executor, self._run, job, arguments)

    def close(self) -> None:
        self._executor.shutdown()
        for each in self._connections:
            each.close()

    def _set_up_thread(self) -> None:
        _this_thread.pool = self._pool
        set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")  # Django sets it only for a request

    def _run(self, job: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
        _take_connection()
        try:
            return job(*arguments)
        finally:
            _give_connection_back()


@contextmanager
def connection_lent() -> Iterator[None]:
    """Let another job run while this one waits. Leave no cursor open: a different connection may come back."""
    if not hasattr(_this_thread, "pool") or connection.in_atomic_block:
        yield
        return
    _give_connection_back()
    try:
        yield
    finally:
        _take_connection()


def _take_connection() -> None:
    connections[DEFAULT_DB_ALIAS] = _this_thread.pool.take()


def _give_connection_back() -> None:
    held = connections[DEFAULT_DB_ALIAS]
    del connections[DEFAULT_DB_ALIAS]
    _this_thread.pool.give_back(held)
