"""uvicorn's options, and running it in one process or in several. A worker imports this before Django is set up."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing.process import BaseProcess
from types import FrameType

import django
import uvicorn
from django.conf import settings
from uvicorn.server import HANDLED_SIGNALS
from uvicorn.supervisors import Multiprocess

from common import addresses
from puzzlesite.environment import SetupError
from puzzlesite.server import network
from puzzlesite.server.http_connection import QUIET_SECONDS, HttpConnection
from puzzlesite.server.socket_connection import MESSAGE_BYTES

logger = logging.getLogger(__name__)

CONNECTIONS = 5000
WINDOWS_WORKER_CONNECTIONS = 500  # a process that shares its port there watches at most 512 sockets
PING_SECONDS = 20  # nginx drops a connection that is quiet for 60
FINISH_SECONDS = 25
WORKER_SILENCE_SECONDS = 60  # a worker is silent while it starts, which is slow on a busy machine
UNDER_NOHUP = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


def serve(listener: socket.socket, workers: int, on_start: Callable[[], None]) -> None:
    """Serve until a signal, and then finish the requests in hand."""
    most = WINDOWS_WORKER_CONNECTIONS if sys.platform == "win32" and workers > 1 else CONNECTIONS
    lan_port = listener.getsockname()[1] if network.on_every_network(listener) and not settings.PUBLIC_URL else None
    most_sockets = most * 4 // 5  # the other connections are left for pages
    config = configuration(partial(_load_application, most_sockets, lan_port), workers, most)
    if workers == 1:
        server = Server(config, on_start)
        if sys.platform != "win32" and not UNDER_NOHUP:
            signal.signal(signal.SIGHUP, server.handle_hang_up)
        server.run([listener])
    else:
        Supervisor(config, [listener], on_start).run()


def configuration(factory: Callable[[], object], workers: int = 1, connections: int = CONNECTIONS) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        interface="asgi3",
        lifespan="on",
        workers=workers,
        timeout_worker_healthcheck=WORKER_SILENCE_SECONDS,
        # Workers on Windows get uvicorn's other loop, which can share a port.
        loop="puzzlesite.server.windows:EventLoop" if sys.platform == "win32" and workers == 1 else "auto",
        http=HttpConnection,
        backlog=network.BACKLOG,
        limit_concurrency=connections,
        timeout_keep_alive=QUIET_SECONDS,
        timeout_lame_duck=1,  # or a request that has arrived, but has not been read, would pass for an idle connection
        timeout_graceful_shutdown=FINISH_SECONDS,
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        ws_per_message_deflate=False,  # compression costs each socket more memory than all the rest
        proxy_headers=False,  # see `environ._apply_proxy_headers`
        server_header=False,
        access_log=False,
        log_config=None,
    )


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_start: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_start = on_start

    def handle_hang_up(self, sig: int, frame: FrameType | None) -> None:
        """A terminal that closes may send its signal twice, which must not end the wait."""
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_start()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Any second signal ends the wait. Unlike uvicorn's own handler, this one lets the command exit with 0."""
        self.force_exit, self.should_exit = self.should_exit, True


class Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, sockets: list[socket.socket], on_start: Callable[[], None]) -> None:
        super().__init__(config, sockets)
        self._on_start = on_start

    def init_processes(self) -> None:
        super().init_processes()
        if all(worker.wait_until_ready(WORKER_SILENCE_SECONDS) for worker in self.processes):
            self._on_start()
        elif not self._is_told_to_stop():
            self.terminate_all()
            raise SetupError("A worker could not start: see the error above.")

    def keep_subprocess_alive(self) -> None:
        before = set(self.processes)
        for worker in before:
            # While this process too holds the worker's end of the pipe, a ping waits its full time for a dead worker.
            worker.child_conn.close()
        super().keep_subprocess_alive()
        for worker in before - set(self.processes):
            logger.error("A worker ended with status %s, and is being replaced", worker.exitcode)

    def handle_hup(self) -> None:
        """Stop when the terminal closes, as one process does. uvicorn would restart the workers."""
        if not UNDER_NOHUP:
            self.should_exit.set()

    def join_all(self) -> None:
        """Refuse new connections while the workers finish, and kill them at a second signal."""
        self.sockets[0].close()
        for worker in self.processes:
            while worker.exitcode is None and not self._is_told_to_stop():
                worker.process.join(0.1)
            worker.kill()

    def _is_told_to_stop(self) -> bool:
        """uvicorn queues other signals too, such as that of a window that is resized."""
        return any(sig in self.signal_queue for sig in HANDLED_SIGNALS)


def _load_application(most_sockets: int, lan_port: int | None) -> object:
    if supervisor := multiprocessing.parent_process():
        threading.Thread(target=_exit_with, args=[supervisor], daemon=True).start()
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # when the terminal closes, the supervisor stops this worker
        django.setup()
    if lan_port:
        addresses.network_urls = partial(network.urls_to_share, lan_port)
    from puzzlesite.server.process import ProcessApplication  # which needs the models

    return ProcessApplication(most_sockets)


def _exit_with(supervisor: BaseProcess) -> None:
    """A worker that outlived a killed supervisor would keep the port from the next start."""
    supervisor.join()
    os._exit(1)
