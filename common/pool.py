"""Sharing a few things among many threads."""

import threading
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Pool(Generic[T]):
    """First come, first served. A lock or `queue.Queue` would let a newcomer pass those who wait."""

    def __init__(self, things: Iterable[T]) -> None:
        self._free = list(things)
        self._waiting: deque[Future[T]] = deque()
        self._lock = threading.Lock()

    def take(self, timeout: float | None = None) -> T:
        """Raises `TimeoutError` if nothing comes free in time."""
        with self._lock:
            if self._free:
                return self._free.pop()
            self._waiting.append(place := Future[T]())
        try:
            return place.result(timeout)
        except TimeoutError:
            with self._lock:
                if not place.done():
                    self._waiting.remove(place)
                    raise
            return place.result()

    def give_back(self, thing: T) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set_result(thing)
            else:
                self._free.append(thing)
