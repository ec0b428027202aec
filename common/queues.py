"""Slow work waits in queues, so that no move waits for it, and no visitor waits for another's flood of requests.

Enter a queue outside any transaction or `iterator()`: a thread closes its database connection while it waits there.
"""

import hashlib
import os
import pickle
import threading
from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import NamedTuple, TypeVar, TypeVarTuple, cast

from cachetools import LRUCache
from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import FileResponse, HttpRequest
from django.utils.encoding import force_bytes

from common.networks import network_of
from common.solver_pool import SolverDied, SolverPool, call_pickled
from common.threads import standing_aside

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MEGABYTE = 1024 * 1024
CACHE_BYTES = 16 * MEGABYTE
CACHE_ENTRY_BYTES = 300  # what a key and its place in the cache take

_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class Busy(Exception):
    """The work was not done, and the visitor should try again."""


@contextmanager
def working_for(request: HttpRequest) -> Iterator[None]:
    """Count any slow work in this block against the visitor who sent the request."""
    token = _request.set(request)
    try:
        yield
    finally:
        _request.reset(token)


class Requester(NamedTuple):
    """Whom a job is for. A guest is known by their CSRF cookie, and all who send none count as one for each address."""

    player: str = ""
    cookie: str = ""
    address: str = ""

    @classmethod
    def current(cls) -> "Requester":
        if (request := _request.get()) is None:  # the site's own work
            return cls()
        player = request.session.get(SESSION_KEY, "") if hasattr(request, "session") else ""
        cookie = "" if player else request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        return cls(player, cookie, network_of(request))


@dataclass(eq=False)
class Job:
    requester: Requester
    rank: tuple[int, bool, int]  # the lowest runs first, and the highest is refused first
    turn: Future[None] = field(default_factory=Future)


class Length(NamedTuple):
    running: int
    waiting: int


class FairQueue:
    """Runs `width` jobs at once, but only one of any visitor's, and holds `room` jobs in all.

    Whoever had the fewest jobs in the queue goes first; among those, signed-in players; and among those, the address
    that had the fewest. A full queue refuses the job that would have run last, even if that one has been waiting.
    """

    def __init__(self, *, width: int, room: int) -> None:
        self.width, self.room = width, room
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._lock = threading.Lock()

    def length(self) -> Length:
        return Length(len(self._running), len(self._waiting))

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For work that needs no database."""
        requester = Requester.current()
        with standing_aside(), self._turn(requester):
            return function(*arguments)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For work that needs the database."""
        requester = Requester.current()
        with ExitStack() as stack:
            with standing_aside():
                stack.enter_context(self._turn(requester))
            yield

    @contextmanager
    def _turn(self, requester: Requester) -> Iterator[None]:
        job = self._join(requester)
        job.turn.result()
        try:
            yield
        finally:
            with self._lock:
                self._running.remove(job)
                self._start_next()

    def _join(self, requester: Requester) -> Job:
        with self._lock:
            others = [job.requester for job in (*self._running, *self._waiting)]
            from_address = sum(other.address == requester.address for other in others)
            job = Job(requester, rank=(others.count(requester), not requester.player, from_address))
            insort(self._waiting, job, key=lambda job: job.rank)
            if len(others) >= self.room:
                self._waiting.pop().turn.set_exception(Busy())
            self._start_next()
        return job

    def _start_next(self) -> None:
        served = [job.requester for job in self._running]
        if len(served) < self.width and (job := next((j for j in self._waiting if j.requester not in served), None)):
            self._waiting.remove(job)
            self._running.append(job)
            job.turn.set_result(None)


class SolverQueue(FairQueue):
    """For module-level functions that need no Django. Their arguments and results must pickle."""

    def __init__(self, *, width: int, room: int) -> None:
        super().__init__(width=width, room=room)
        self.cache = LRUCache[bytes, bytes](CACHE_BYTES, getsizeof=lambda result: len(result) + CACHE_ENTRY_BYTES)
        self._cache_lock = threading.Lock()
        self._pool: SolverPool | None = None

    @contextmanager
    def in_processes(self) -> Iterator[None]:
        """Only `serve` uses this. Under another server, or in a command, the work stays in the caller's thread."""
        self._pool = pool = SolverPool(self.width)
        try:
            yield
        finally:
            self._pool = None
            pool.stop()

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return cast("T", pickle.loads(super().run(self._work_out, pickle.dumps((function, arguments)))))

    def once(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """As `run`, but the result is cached. It is kept pickled, so that each caller gets a copy."""
        call = pickle.dumps((function, arguments))
        key = hashlib.sha256(call).digest()
        return cast("T", pickle.loads(self._cached(key) or super().run(self._work_out_once, key, call)))

    def _cached(self, key: bytes) -> bytes | None:
        with self._cache_lock:
            return self.cache.get(key)

    def _work_out_once(self, key: bytes, call: bytes) -> bytes:
        result = self._cached(key) or self._work_out(call)  # a job ahead in the queue may have been the same
        with self._cache_lock, suppress(ValueError):  # which it raises for a result larger than the whole cache
            self.cache[key] = result
        return result

    def _work_out(self, call: bytes) -> bytes:
        try:
            return self._pool.run(call) if self._pool else call_pickled(call)
        except SolverDied:
            raise Busy from None


_cores = min(os.cpu_count() or 1, 4)
_TWO_CLASSES = 120

HASHING = FairQueue(width=_cores, room=_TWO_CLASSES)
SOLVING = SolverQueue(width=_cores, room=_TWO_CLASSES)  # what a player waits for during a game, such as a hint
REVIEWING = SolverQueue(width=_cores, room=_TWO_CLASSES)
DOWNLOADING = FairQueue(width=1, room=_TWO_CLASSES)
BACKING_UP = FairQueue(width=1, room=3)  # for a backup that an administrator asks for
WAITING = FairQueue(width=_TWO_CLASSES, room=_TWO_CLASSES)  # for a mail server, or for another request


def download(chunks: Iterable[str | bytes], *, content_type: str, filename: str) -> FileResponse:
    """A long download, written whole in its turn, so that a slow line keeps nobody else waiting."""
    file = SpooledTemporaryFile(MEGABYTE)  # noqa: SIM115 (the response closes it)
    with DOWNLOADING.turn():
        for chunk in chunks:
            file.write(force_bytes(chunk))
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=filename, content_type=content_type)
