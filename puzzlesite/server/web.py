"""uvicorn, set up for the site, with a stop that finishes the requests in hand."""

import asyncio
import gc
import os
import select
import signal
import socket
import sys
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager, suppress

import uvicorn
from django.conf import settings
from django.contrib.auth.password_validation import get_default_password_validators
from django.core.signals import request_started
from django.urls import reverse

from common import addresses, lanes
from common.background import Background
from common.threads import DatabaseThreads
from puzzlesite import database
from puzzlesite.server import network
from puzzlesite.server.asgi import Receive, Scope, Send
from puzzlesite.server.connection import QUIET_SECONDS, Connection
from puzzlesite.server.line import MESSAGE_BYTES
from puzzlesite.server.pages import Pages
from puzzlesite.server.sockets import Sockets

THREADS = 4  # for pages, and as many again for sockets; each has a database connection
CONNECTIONS = 5000
WINDOWS_WORKER_CONNECTIONS = 500  # a process that shares its port there watches at most 512 sockets
PING_SECONDS = 20  # nginx drops a line that is quiet for 60
FINISH_SECONDS = 25
SWITCH_SECONDS = 0.001  # a move takes the interpreter lock many times, and by default waits 5 ms for it each time


class WebServer(uvicorn.Server):
    def __init__(self, on_start: Callable[[], None], workers: int = 1) -> None:
        most = WINDOWS_WORKER_CONNECTIONS if sys.platform == "win32" and workers > 1 else CONNECTIONS
        self._on_start = on_start
        self._most = most
        request_started.connect(database.drop_dead_connection)
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            workers=workers,
            http=Connection,
            backlog=network.BACKLOG,
            limit_concurrency=most,
            timeout_keep_alive=QUIET_SECONDS,
            ws="websockets-sansio",
            ws_max_size=MESSAGE_BYTES,
            ws_ping_interval=PING_SECONDS,
            ws_ping_timeout=PING_SECONDS,
            ws_per_message_deflate=False,  # it costs each socket more memory than all the rest
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
        )
        super().__init__(config)

    def serve_until_stopped(self, listener: socket.socket) -> bool:
        """Whether the work in hand was finished. If not, threads are still at it."""
        loop = (self.config.get_loop_factory() or asyncio.new_event_loop)()
        loop.run_until_complete(self.serve([listener]))
        if self.server_state.tasks:
            return False
        loop.run_until_complete(self._page_threads.close())
        loop.run_until_complete(self._socket_threads.close())
        loop.close()
        return True

    def stop(self, *signal_details: object) -> None:
        """The first call finishes the requests in hand, and a second ends the wait for them."""
        self.force_exit, self.should_exit = self.should_exit, True

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        yield  # uvicorn would raise the signal again, and so exit with a failure

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._page_threads = DatabaseThreads("page", THREADS)
        self._socket_threads = DatabaseThreads("socket", THREADS)
        self._pages = Pages(self._page_threads)
        self._sockets = Sockets(self._pages, self._socket_threads, self._most * 4 // 5)  # the rest are left for pages
        await super().startup(sockets)
        self._on_start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn's own deadline would answer 500 to a move that a thread may yet store."""
        finishing = asyncio.create_task(self._finish(sockets or []))
        deadline = time.monotonic() + FINISH_SECONDS
        while not (finishing.done() or self.force_exit) and time.monotonic() < deadline:
            await asyncio.wait([finishing], timeout=0.05)
        finishing.cancel()
        await asyncio.wait([finishing])

    async def _finish(self, listeners: list[socket.socket]) -> None:
        """uvicorn would take a request that has arrived, but has not been read yet, for an idle connection."""
        while select.select(listeners, [], [], 0)[0]:
            await asyncio.sleep(0)
        for server in self.servers:
            server.close()
        for _ in range(10):
            await asyncio.sleep(0.01)
        await super().shutdown(listeners)

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self._sockets if scope["type"] == "websocket" else self._pages)(scope, receive, send)


def serve_here(listener: socket.socket, on_start: Callable[[], None], on_stop: Callable[[], None]) -> None:
    """Give this process over to serving, until a signal."""
    server = WebServer(on_start)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.stop)
    take_over_process(server, listener, on_stop)


def take_over_process(server: WebServer, listener: socket.socket, on_stop: Callable[[], None]) -> None:
    _allow_open_files(2 * CONNECTIONS)
    sys.setswitchinterval(SWITCH_SECONDS)
    Background.enabled = True
    if network.on_every_network(listener) and not settings.PUBLIC_URL:
        addresses.network_urls = lambda: network.lan_urls(listener)
    _warm_up()
    with lanes.SOLVING.in_processes(), lanes.REVIEWING.in_processes():
        finished = server.serve_until_stopped(listener)
    with suppress(BrokenPipeError):  # whoever read the output may have gone first
        on_stop()
    if not finished:
        os._exit(0)  # a plain exit would wait for the threads


def _warm_up() -> None:
    """Load what Django leaves for its first use, so that no move waits for that."""
    reverse("home")
    get_default_password_validators()
    gc.freeze()  # a full collection would walk all of it, with every thread stopped
    gc.set_threshold(10_000)  # by default each request is stopped several times, to find next to nothing


def _allow_open_files(count: int) -> None:
    """Each connection is one, and macOS starts a process with room for 256."""
    if sys.platform != "win32":
        import resource  # which Windows lacks

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:  # "unlimited" may be negative
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < count else count, hard))
