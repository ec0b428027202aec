"""A queue for work that nobody waits for. It is only in memory, so whoever adds work must notice if that is lost."""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from django.db import connection

from common.queues import Busy

logger = logging.getLogger(__name__)

MOST_WAITING = 2000
REST_FACTOR = 4  # the thread rests four times as long as it works, so it takes at most a fifth of one core


class Background:
    """Calls `job` with each id that is added, newest first, in a thread of its own."""

    enabled = False  # only `serve` turns it on

    def __init__(self, name: str, job: Callable[[int], None]) -> None:
        self._job = job
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._waiting: dict[int, None] = {}  # used as an ordered set
        self._changed = threading.Condition()

    def add(self, ids: Iterable[int]) -> None:
        if not self.enabled:
            return
        with self._changed:
            if len(self._waiting) < MOST_WAITING:
                self._waiting.update(dict.fromkeys(ids))
            if self._waiting and not self._thread.is_alive():
                self._thread.start()
            self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                latest, _ = self._waiting.popitem()
            started = time.monotonic()
            try:
                self._job(latest)
            except Busy:
                pass  # the queue is full of visitors' work, which comes first
            except Exception:
                logger.exception("Background work failed: %s %d", self._thread.name, latest)
            finally:
                connection.close()
            time.sleep(REST_FACTOR * (time.monotonic() - started))
