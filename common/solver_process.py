"""A process for pure functions, whose work would otherwise hold the server's interpreter lock."""

import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

NICENESS = 10  # moves get the processor first
LONGEST_SECONDS = 60  # far beyond any solver's budget


class SolverDied(Exception):
    pass


def work_out(call: bytes) -> bytes:
    """The pickled result of a pickled function and its arguments."""
    function, arguments = pickle.loads(call)
    return pickle.dumps(function(*arguments))


class SolverProcess:
    """For one thread at a time. It starts when it is first needed, and again if it has died."""

    _process: BaseProcess | None = None
    _pipe: Connection

    def work_out(self, call: bytes) -> bytes:
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send_bytes(call)
            if not self._pipe.poll(LONGEST_SECONDS):
                raise TimeoutError
            outcome: bytes | Exception = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.stop()
            raise SolverDied from error
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def stop(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.kill()
            self._process.join()
            self._process = None

    def _start(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")  # a fork would copy other threads' locks and the open sockets
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=[theirs], name="solver", daemon=True)
            process.start()
        self._process, self._pipe = process, ours


def _serve(pipe: Connection) -> None:
    """Ends when the pipe closes, so it never outlives the server."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches it too, while the server still finishes its requests
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(pipe.recv_bytes()))


def _outcome(call: bytes) -> bytes | Exception:
    try:
        return work_out(call)
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not pickle
        return error
