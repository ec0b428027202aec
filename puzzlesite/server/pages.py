"""HTTP, served by Django's WSGI application.

A request is read whole before a thread sees it, and its answer is written whole before any of it is sent. So no thread
ever waits for a slow client. Django's own ASGI handler is not used, because it starts a thread, and so opens a database
connection, for each request.
"""

import asyncio
from contextlib import closing, suppress
from tempfile import SpooledTemporaryFile
from typing import IO
from wsgiref.types import WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponseBase

from common import bodies
from common.threads import DatabaseThreads
from puzzlesite.server.asgi import Event, Receive, Scope, Send
from puzzlesite.server.environ import environ_of

BODY_SECONDS = 120
DISCARD_SECONDS = 10
CHUNK_BYTES = 256 * 1024
IN_MEMORY_BYTES = 1024 * 1024


class Pages:
    def __init__(self, threads: DatabaseThreads) -> None:
        self._django = WSGIHandler()
        self._threads = threads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        with SpooledTemporaryFile(CHUNK_BYTES) as environ["wsgi.input"]:
            await self._serve(environ, receive, send)

    async def _serve(self, environ: WSGIEnvironment, receive: Receive, send: Send) -> None:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                within_limit = await _read_body(environ, receive)
        except (TimeoutError, ConnectionError):
            await send({"type": "http.response.start", "status": 408, "headers": [(b"connection", b"close")]})
        else:
            with SpooledTemporaryFile(IN_MEMORY_BYTES) as content:
                _, start = await self.respond(environ, content)
                if not within_limit:
                    start["headers"].append((b"connection", b"close"))
                await send({"type": "http.response.start", **start})
                while chunk := content.read(CHUNK_BYTES):
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            if not within_limit:
                await _discard_body(receive)
        await send({"type": "http.response.body"})

    async def respond(self, environ: WSGIEnvironment, content: IO[bytes]) -> tuple[HttpResponseBase, Event]:
        """Django's response, with its status and headers as ASGI has them. Its body goes into `content`."""
        return await self._threads.run(self._respond, environ, content)

    def _respond(self, environ: WSGIEnvironment, content: IO[bytes]) -> tuple[HttpResponseBase, Event]:
        headers: list[tuple[str, str]] = []
        # Django never uses the `write` that a WSGI server is meant to return.
        with closing(self._django(environ, lambda status, given: headers.extend(given))) as response:  # type: ignore[arg-type]
            for chunk in response:
                content.write(chunk)
        if not response.has_header("Content-Length") and response.status_code not in (204, 304):
            headers.append(("Content-Length", str(content.tell())))
        content.seek(0)
        encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        return response, {"status": response.status_code, "headers": encoded}


async def _read_body(environ: WSGIEnvironment, receive: Receive) -> bool:
    """Return False if the body is too large. Django then sees its length, and refuses in the player's language."""
    path = environ["PATH_INFO"]
    if bodies.too_large(int(environ.get("CONTENT_LENGTH") or 0), path):
        return False
    body, more = environ["wsgi.input"], True
    while more:
        event = await receive()
        if event["type"] == "http.disconnect":
            raise ConnectionError
        body.write(event["body"])
        more = event["more_body"]
        environ["CONTENT_LENGTH"] = str(body.tell())
        if bodies.too_large(body.tell(), path):
            return False
    body.seek(0)
    return True


async def _discard_body(receive: Receive) -> None:
    """Closing with bytes unread would reset the connection, and a client still sending would miss the refusal."""
    with suppress(TimeoutError):
        async with asyncio.timeout(DISCARD_SECONDS):
            while (await receive()).get("more_body"):
                pass
