"""Remembering results that were slow to work out."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future

ENTRY_BYTES = 200  # what a key and its place in the table take


class Memo:
    """Keeps the most recently used results. Those who ask while one is being worked out wait for that one."""

    def __init__(self, most_bytes: int, wait: Callable[[Callable[[], bytes]], bytes]) -> None:
        self._wait = wait
        self._most_bytes = most_bytes
        self._bytes = 0
        self._results: OrderedDict[bytes, bytes] = OrderedDict()
        self._under_way: dict[bytes, Future[bytes]] = {}
        self._lock = threading.Lock()

    def get(self, key: bytes, work_out: Callable[[], bytes]) -> bytes:
        ours = Future[bytes]()
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
            work = self._under_way.setdefault(key, ours)
        if work is ours:
            try:
                ours.set_result(self._keep(key, work_out()))
            except BaseException as error:
                ours.set_exception(error)
            del self._under_way[key]
        return work.result() if work.done() else self._wait(work.result)

    def clear(self) -> None:
        with self._lock:
            self._results.clear()
            self._bytes = 0

    def _keep(self, key: bytes, result: bytes) -> bytes:
        with self._lock:
            self._results[key] = result
            self._bytes += len(result) + ENTRY_BYTES
            while self._bytes > self._most_bytes:
                self._bytes -= len(self._results.popitem(last=False)[1]) + ENTRY_BYTES
        return result
