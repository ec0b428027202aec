"""Giving a whole process over to serving."""

import asyncio
import gc
import logging
import os
import sys
from contextlib import ExitStack

from django.contrib.auth.password_validation import get_default_password_validators
from django.urls import reverse

from common import queues
from common.background import Background
from puzzlesite.server.application import Application
from puzzlesite.server.asgi import Receive, Scope, Send

logger = logging.getLogger(__name__)

SWITCH_SECONDS = 0.001  # a move takes the interpreter lock many times, and by default waits 5 ms for it each time
OPEN_FILES = 10_000  # each connection is one, and macOS starts a process with room for 256


class ProcessApplication(Application):
    """The application with what only `serve` has: solver processes, background work and a tuned interpreter."""

    def __init__(self, most_sockets: int) -> None:
        super().__init__(most_sockets)
        self._solvers = ExitStack()
        self._solvers.enter_context(queues.SOLVING.in_processes())
        self._solvers.enter_context(queues.REVIEWING.in_processes())
        Background.enabled = True
        sys.setswitchinterval(SWITCH_SECONDS)
        _allow_open_files()
        _warm_up()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        except asyncio.CancelledError:
            # uvicorn has stopped waiting. It would answer 500 to a move that a thread may yet store, and Python would
            # then wait for that thread.
            logger.warning("Stopped without waiting for the requests in hand")
            self._solvers.close()
            os._exit(0)

    async def close(self) -> None:
        await super().close()
        self._solvers.close()
        # A worker ends by its signal, with no clean-up, and a solver's error may hold the pool's semaphores in a cycle.
        gc.collect()


def _warm_up() -> None:
    """Load what Django leaves for its first use, so that no move waits for that."""
    reverse("home")
    get_default_password_validators()
    gc.freeze()  # a full collection would otherwise walk every module, with every thread stopped
    gc.set_threshold(10_000)  # by default the collector stops each request several times, to find next to nothing


def _allow_open_files() -> None:
    if sys.platform != "win32":
        import resource  # which Windows lacks

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:  # "unlimited" may be negative
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))
