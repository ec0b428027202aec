"""Slow work queues in lanes of its own, so that no move waits for it.

Enter a lane outside any transaction, lock or `iterator()`: whoever waits there lends out their database connection.
"""

import hashlib
import logging
import os
import pickle
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import TypeVar, TypeVarTuple, cast

from django.http import FileResponse
from django.utils.encoding import force_bytes

from common import solver_process
from common.memo import Memo
from common.pool import Pool
from common.solver_process import SolverDied, SolverProcess
from common.threads import connection_lent

logger = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MEGABYTE = 1024 * 1024


class Busy(Exception):
    """The work was not done, and the visitor should try again."""


class Lane:
    """Runs `width` jobs at once, and holds `room` in all."""

    def __init__(self, *, width: int, room: int) -> None:
        self.width, self.room = width, room
        self._places = threading.Semaphore(room)
        self._turns = Pool(range(width))

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For work that needs no database."""
        with self._place(), connection_lent(), self._turn():
            return function(*arguments)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For work that does."""
        with self._place():
            with connection_lent():
                turn = self._turns.take()
            try:
                yield
            finally:
                self._turns.give_back(turn)

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            yield
        finally:
            self._places.release()

    @contextmanager
    def _turn(self) -> Iterator[int]:
        turn = self._turns.take()
        try:
            yield turn
        finally:
            self._turns.give_back(turn)


class SolverLane(Lane):
    """For module-level functions that need no Django. Their arguments and results must pickle."""

    def __init__(self, *, width: int, room: int) -> None:
        super().__init__(width=width, room=room)
        self.memo = Memo(16 * MEGABYTE, wait=WAITING.run)
        self._processes: list[SolverProcess] = []

    def use_processes(self) -> None:
        """Only `serve` does this. Under another server, or in a command, the work stays in the caller's thread."""
        self._processes = [SolverProcess() for _ in range(self.width)]

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return cast("T", pickle.loads(self._work_out(pickle.dumps((function, arguments)))))

    def once(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `run`, but the result is remembered."""
        call = pickle.dumps((function, arguments))
        return cast("T", pickle.loads(self.memo.get(hashlib.sha256(call).digest(), lambda: self._work_out(call))))

    def _work_out(self, call: bytes) -> bytes:
        with self._place(), connection_lent(), self._turn() as turn:
            try:
                return self._processes[turn].work_out(call) if self._processes else solver_process.work_out(call)
            except SolverDied:
                logger.error("A solver's process died or hung, and will be replaced")
                raise Busy from None


_cores = min(os.cpu_count() or 1, 4)

WAITING = Lane(width=120, room=120)  # for another request, or a mail server
HASHING = Lane(width=_cores, room=120)  # two classes that sign in together
SOLVING = SolverLane(width=_cores, room=60)  # what a player waits for during a game: a hint, a no-guess board
REVIEWING = SolverLane(width=_cores, room=40)
DOWNLOADING = Lane(width=1, room=60)
ROOM = sum(lane.room for lane in (HASHING, SOLVING, REVIEWING, DOWNLOADING, WAITING))


def download(chunks: Iterable[str | bytes], *, content_type: str, filename: str) -> FileResponse:
    """A long download, written whole in its turn, so that a slow line keeps nobody else waiting."""
    file = SpooledTemporaryFile(MEGABYTE)  # noqa: SIM115 (the response closes it)
    with DOWNLOADING.turn():
        for chunk in chunks:
            file.write(force_bytes(chunk))
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=filename, content_type=content_type)
