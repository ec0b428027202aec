"""Several processes that serve one port. Their parent starts them, replaces any that dies, and passes on a stop."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait

import django

from puzzlesite.environment import SetupError

logger = logging.getLogger(__name__)

WATCH_SECONDS = 0.1
REPLACE_SECONDS = 1  # so that a worker that cannot start is not tried without pause


class Worker:
    def __init__(self, listener: socket.socket, count: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        with theirs:
            self.process = context.Process(target=_work, args=[listener, theirs, count], name="worker")
            self.process.start()

    def started(self) -> bool:
        with suppress(EOFError, OSError):
            return bool(self.pipe.recv())
        return False

    def stop(self) -> None:
        with suppress(OSError):
            self.pipe.send("stop")


class Workers:
    def __init__(self, listener: socket.socket, count: int) -> None:
        self._listener, self._count = listener, count
        self._workers: list[Worker] = []
        self._signals = 0

    def run(self, on_start: Callable[[], None]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._on_signal)
        self._workers = [Worker(self._listener, self._count) for _ in range(self._count)]
        try:
            if all(worker.started() for worker in self._workers):
                on_start()
            elif not self._signals:
                raise SetupError("A worker could not start: see the error above.")
            while not self._signals:
                time.sleep(WATCH_SECONDS)
                self._replace_the_dead()
        finally:
            self._finish()

    def _on_signal(self, number: int, frame: object) -> None:
        self._signals += 1

    def _replace_the_dead(self) -> None:
        for index, worker in enumerate(self._workers):
            if not (worker.process.is_alive() or self._signals):
                logger.error("A worker ended with status %s, and is being replaced", worker.process.exitcode)
                time.sleep(REPLACE_SECONDS)
                self._workers[index] = Worker(self._listener, self._count)

    def _finish(self) -> None:
        self._listener.close()
        for worker in self._workers:
            worker.stop()
        while alive := [worker.process for worker in self._workers if worker.process.is_alive()]:
            wait([process.sentinel for process in alive], WATCH_SECONDS)
            for process in alive if self._signals > 1 else []:
                process.kill()


def _work(listener: socket.socket, parent: Connection, count: int) -> None:
    # The parent gets these too, and says when to stop. Solvers would inherit SIG_IGN, and then could not be ended.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *details: None)
    django.setup()
    from puzzlesite.server.web import WebServer, take_over_process  # which need the models

    server = WebServer(on_start=lambda: parent.send("started"), workers=count)
    threading.Thread(target=_obey, args=[parent, server.stop], daemon=True).start()
    take_over_process(server, listener, on_stop=lambda: None)


def _obey(parent: Connection, stop: Callable[[], None]) -> None:
    with suppress(EOFError, OSError):
        while parent.recv():
            stop()
    os._exit(1)  # the parent was killed, and the next start needs the port
