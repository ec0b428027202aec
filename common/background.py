"""Work that nobody waits for. It is held in memory, so whoever adds it must notice later if it was lost."""

import logging
import threading
import time
from collections.abc import Callable, Iterable

from django.db import connection

from common.lanes import Busy

logger = logging.getLogger(__name__)

ROOM = 2000
REST = 4  # times as long as a job took, so that a busy site gives this a fifth of one core at most


class Background:
    """Calls `job` with each id that is added, newest first, in a thread of its own."""

    enabled = False  # only `serve` turns it on

    def __init__(self, name: str, job: Callable[[int], None]) -> None:
        self._job = job
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._waiting: dict[int, None] = {}  # in order, and each once
        self._changed = threading.Condition()

    def add(self, ids: Iterable[int]) -> None:
        if not self.enabled:
            return
        with self._changed:
            if len(self._waiting) < ROOM:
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
                pass  # visitors come first
            except Exception:
                logger.exception("Background work failed: %s %d", self._thread.name, latest)
            finally:
                connection.close()
            time.sleep(REST * (time.monotonic() - started))
