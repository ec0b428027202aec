"""Processes for the solvers, whose work would otherwise hold the server's interpreter lock."""

import ctypes
import logging
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from pebble import CONSTS, ProcessExpired, ProcessPool

logger = logging.getLogger(__name__)

NICENESS = 10  # moves get the processor first
BELOW_NORMAL_PRIORITY = 0x4000  # the same, on Windows
LONGEST_SECONDS = 60  # far beyond any solver's budget
CHECK_SECONDS = 0.2  # how often a waiting job checks that its pool still works

if sys.platform != "win32":
    CONSTS.term_timeout = 0  # a solver ignores SIGTERM, so Pebble need not wait before it sends SIGKILL


class SolverDied(Exception):
    pass


def call_pickled(call: bytes) -> bytes:
    """The pickled result of a pickled function and its arguments."""
    function, arguments = pickle.loads(call)
    return pickle.dumps(function(*arguments))


class SolverPool:
    """Its processes start with the first job. Give it no more jobs at once than it has processes."""

    def __init__(self, size: int) -> None:
        # A fork would copy other threads' locks and the open sockets.
        context = multiprocessing.get_context("spawn")
        self._new_pool = partial(ProcessPool, size, initializer=_set_up_process, context=context)
        self._pool = self._new_pool()
        self._lock = threading.Lock()
        self._stopped = False

    def run(self, call: bytes) -> bytes:
        try:
            try:
                return self._run(call)
            except BrokenProcessPool:  # as when a signal reaches a process that is still starting
                return self._run(call)
        except (BrokenProcessPool, ProcessExpired, TimeoutError) as error:
            logger.error("A solver's process died or hung, and will be replaced")
            raise SolverDied from error

    def stop(self) -> None:
        """End the processes, and refuse later jobs, because background work would otherwise start them again."""
        with self._lock:
            self._stopped = True
            self._end_processes()

    def _end_processes(self) -> None:
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()

    def _run(self, call: bytes) -> bytes:
        with self._lock:
            if self._stopped:
                raise SolverDied
            if not self._pool.active:  # Pebble gives up on a pool in which a process has died while idle
                self._end_processes()
                self._pool = self._new_pool()
            pool = self._pool
            try:
                future: Future[bytes] = pool.schedule(call_pickled, [call])
            except RuntimeError as error:  # Pebble has given up on the pool in the meantime
                raise BrokenProcessPool from error
        deadline = time.monotonic() + LONGEST_SECONDS
        try:
            while not wait([future], CHECK_SECONDS).done:
                if not pool.active:  # Pebble never answers a job that came just as it gave up on the pool
                    raise BrokenProcessPool
                if time.monotonic() > deadline:
                    raise TimeoutError
            return future.result()
        finally:
            future.cancel()  # which kills the process if it is still working


def _set_up_process() -> None:
    # systemd and a terminal signal every process of the site, while the server still has requests to finish.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY)
    else:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        os.nice(NICENESS)
