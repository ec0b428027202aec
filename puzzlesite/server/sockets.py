"""Serving WebSockets. They wait in the event loop, and their `Socket` classes run in threads."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO

from common.networks import network_of
from common.sockets import CONNECTION_KEY, Accepted, Socket, close_expired
from common.threads import DatabaseThreads
from puzzlesite.server.asgi import Receive, Scope, Send
from puzzlesite.server.dispatch import Dispatcher
from puzzlesite.server.environ import environ_of
from puzzlesite.server.pages import Pages
from puzzlesite.server.socket_connection import AsgiSocketConnection
from siteconfig import current

PER_OWNER = 32
PER_ADDRESS = 2000  # a whole school may share one address
SIGN_IN_CHECK_SECONDS = 2


class Sockets:
    def __init__(self, pages: Pages, threads: DatabaseThreads, most: int) -> None:
        self._pages, self._dispatcher, self._most = pages, Dispatcher(threads), most
        self._open: dict[type[Socket], list[Socket]] = {}
        self._timers: dict[type[Socket], list[asyncio.Task[None]]] = {}
        self._counts: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        connection, content = AsgiSocketConnection(), BytesIO()
        handshake = {CONNECTION_KEY: connection, "HTTP_ACCEPT": "application/json", "HTTP_ACCEPT_ENCODING": ""}
        response, _ = await self._pages.respond(environ_of(scope) | handshake, content)
        if not isinstance(response, Accepted):
            refused = response.status_code >= 400
            await _deny(send, response.status_code if refused else 403, content.getvalue() if refused else b"")
        elif any(self._counts[key] >= most for key, most in self._limits(response.socket).items()):
            await _deny(send, 429, b"Too many sockets are open.\n")
        else:
            with self._registered(response.socket):
                await send({"type": "websocket.accept"})
                await self._carry_messages(response.socket, connection, receive, send)

    async def _carry_messages(
        self, socket: Socket, connection: AsgiSocketConnection, receive: Receive, send: Send
    ) -> None:
        """Messages that have arrived are handled even after the browser has gone, as it does on a reload."""
        connection.language = socket.language
        async with asyncio.TaskGroup() as tasks:
            writing = tasks.create_task(connection.write(send))
            tasks.create_task(connection.read(receive))
            while (message := await connection.inbox.get()) is not None:
                if not connection.closed:
                    await self._dispatcher.handle(socket, message)
            writing.cancel()

    def _limits(self, socket: Socket) -> dict[str, int]:
        limits = {"all": self._most, f"address {network_of(socket.request)}": PER_ADDRESS}
        return limits | ({f"owner {socket.owner}": PER_OWNER} if socket.owner else {})

    @contextmanager
    def _registered(self, socket: Socket) -> Iterator[None]:
        """Count the socket towards its limits. Each class's timers run while it has an open socket."""
        kind, keys = type(socket), list(self._limits(socket))
        if kind not in self._open:
            self._open[kind] = []
            jobs = [self._repeat(kind, SIGN_IN_CHECK_SECONDS, _catch_up)]
            if kind.poll_seconds:
                jobs.append(self._repeat(kind, kind.poll_seconds, kind.poll))
            self._timers[kind] = [asyncio.create_task(job) for job in jobs]
        self._open[kind].append(socket)
        self._counts.update(keys)
        try:
            yield
        finally:
            self._counts -= Counter(keys)
            self._open[kind].remove(socket)
            if not self._open[kind]:
                del self._open[kind]
                for timer in self._timers.pop(kind):
                    timer.cancel()

    async def _repeat(self, kind: type[Socket], seconds: float, job: Callable[[list[Socket]], None]) -> None:
        while True:
            await asyncio.sleep(seconds)
            if sockets := [socket for socket in self._open[kind] if not socket.connection.closed]:
                await self._dispatcher.run(partial(job, sockets), sockets)


def _catch_up(sockets: list[Socket]) -> None:
    """Learn what other processes have changed: a sign-in that has ended, or the time zone that dates a game."""
    close_expired(sockets)
    current.refresh()


async def _deny(send: Send, status: int, body: bytes) -> None:
    await send({"type": "websocket.http.response.start", "status": status, "headers": []})
    await send({"type": "websocket.http.response.body", "body": body})
