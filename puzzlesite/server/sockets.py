"""WebSockets: from the event loop, where they wait, to the `Socket` classes, which run in threads."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO

from common.sockets import LINE, Accepted, Socket, close_expired
from common.threads import DatabaseThreads
from puzzlesite.server.asgi import Receive, Scope, Send
from puzzlesite.server.environ import environ_of
from puzzlesite.server.handling import Handler
from puzzlesite.server.line import Line
from puzzlesite.server.pages import Pages

PER_OWNER = 32
PER_ADDRESS = 2000  # a school is behind one
SIGN_IN_CHECK_SECONDS = 2


class Sockets:
    def __init__(self, pages: Pages, threads: DatabaseThreads, most: int) -> None:
        self._pages, self._handler, self._most = pages, Handler(threads), most
        self._open: dict[type[Socket], dict[Socket, Line]] = {}
        self._timers: dict[type[Socket], list[asyncio.Task[None]]] = {}
        self._counts: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        line, content = Line(), BytesIO()
        environ = environ_of(scope) | {LINE: line, "HTTP_ACCEPT": "application/json", "HTTP_ACCEPT_ENCODING": ""}
        response, _ = await self._pages.respond(environ, content)
        if not isinstance(response, Accepted):
            refused = response.status_code >= 400
            await _deny(send, response.status_code if refused else 403, content.getvalue() if refused else b"")
        elif any(self._counts[key] >= most for key, most in self._limits(response.socket).items()):
            await _deny(send, 429, b"Too many sockets are open.\n")
        else:
            with self._registered(response.socket, line):
                await send({"type": "websocket.accept"})
                await self._converse(response.socket, line, receive, send)

    async def _converse(self, socket: Socket, line: Line, receive: Receive, send: Send) -> None:
        """What has arrived is handled even if the browser has gone: it may be the last clicks before a reload."""
        line.language = socket.language
        async with asyncio.TaskGroup() as tasks:
            writing = tasks.create_task(line.write(send))
            tasks.create_task(line.read(receive))
            while arrived := await line.inbox.get():
                if not line.closed:
                    await self._handler.handle(socket, line, *arrived)
            writing.cancel()

    def _limits(self, socket: Socket) -> dict[str, int]:
        limits = {"all": self._most, f"address {socket.request.META['REMOTE_ADDR']}": PER_ADDRESS}
        return limits | ({f"owner {socket.owner}": PER_OWNER} if socket.owner else {})

    @contextmanager
    def _registered(self, socket: Socket, line: Line) -> Iterator[None]:
        kind, keys = type(socket), list(self._limits(socket))
        if kind not in self._open:
            self._open[kind] = {}
            jobs = [self._repeat(kind, SIGN_IN_CHECK_SECONDS, partial(close_expired, kind))]
            if kind.poll_seconds:
                jobs.append(self._repeat(kind, kind.poll_seconds, kind.poll))
            self._timers[kind] = [asyncio.create_task(job) for job in jobs]
        self._open[kind][socket] = line
        self._counts.update(keys)
        try:
            yield
        finally:
            self._counts -= Counter(keys)
            del self._open[kind][socket]
            if not self._open[kind]:
                del self._open[kind]
                for timer in self._timers.pop(kind):
                    timer.cancel()

    async def _repeat(self, kind: type[Socket], seconds: float, job: Callable[[list[Socket]], None]) -> None:
        while True:
            await asyncio.sleep(seconds)
            if lines := {socket: line for socket, line in self._open[kind].items() if not line.closed}:
                await self._handler.run(partial(job, list(lines)), list(lines.values()))


async def _deny(send: Send, status: int, body: bytes) -> None:
    await send({"type": "websocket.http.response.start", "status": status, "headers": []})
    await send({"type": "websocket.http.response.body", "body": body})
