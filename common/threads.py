"""The threads in which the server runs Django. Each keeps a database connection of its own.

Only a few threads work at once, which bounds both the connections and the competition for the interpreter lock. A
thread that has to wait for slow work closes its connection and stands aside, so that another can work meanwhile.

Django's pool for Postgres is not used, because it fails requests after Postgres restarts: it pauses for 1, 2, 4 and
more seconds between one dead connection and the next.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings
from django.db import connection, connections
from django.db.transaction import TransactionManagementError
from django.urls import set_script_prefix

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_this_thread = threading.local()


class DatabaseThreads:
    """Runs `count` jobs at once, in the order that they came. Call its methods from the event loop."""

    def __init__(self, name: str, count: int) -> None:
        self._name = name
        self._free = asyncio.Semaphore(count)
        self._idle = deque(self._new_thread() for _ in range(count))
        self._jobs: set[asyncio.Future[Any]] = set()

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self._free.acquire()
        thread = self._idle.pop()

        def finish(future: asyncio.Future[T]) -> None:
            self._jobs.remove(future)
            self._idle.append(thread)
            self._free.release()

        self._jobs.add(future := asyncio.get_running_loop().run_in_executor(thread, job, *arguments))
        future.add_done_callback(finish)
        return await asyncio.shield(future)  # cancelling the caller cannot stop the thread

    async def close(self) -> None:
        while self._jobs:
            await asyncio.wait(self._jobs)
        for thread in self._idle:
            thread.submit(connections.close_all)
            thread.shutdown()

    def add_thread(self) -> None:
        self._idle.appendleft(self._new_thread())
        self._free.release()

    async def remove_thread(self) -> None:
        await self._free.acquire()
        thread = self._idle.popleft()
        await asyncio.wrap_future(thread.submit(connections.close_all))
        thread.shutdown(wait=False)

    def _new_thread(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1, self._name, _set_up_thread, (self, asyncio.get_running_loop()))


def _set_up_thread(threads: DatabaseThreads, loop: asyncio.AbstractEventLoop) -> None:
    _this_thread.threads, _this_thread.loop = threads, loop
    set_script_prefix(settings.FORCE_SCRIPT_NAME or "/")  # Django sets it only for a request, and sockets need it too


@contextmanager
def standing_aside() -> Iterator[None]:
    """Let another thread work while this one waits. The connection is closed, so leave no cursor open."""
    # Like Django's `atomic(durable=True)`, this overlooks the transaction that wraps a test.
    if any(not block._from_testcase for block in connection.atomic_blocks):  # type: ignore[attr-defined]
        raise TransactionManagementError("Waiting for slow work inside a transaction would hold up other writers.")
    if not hasattr(_this_thread, "threads"):  # as in a command, or under another server
        yield
        return
    connection.close()
    _this_thread.loop.call_soon_threadsafe(_this_thread.threads.add_thread)
    try:
        yield
    finally:
        asyncio.run_coroutine_threadsafe(_this_thread.threads.remove_thread(), _this_thread.loop).result()
