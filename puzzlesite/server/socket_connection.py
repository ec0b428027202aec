"""One WebSocket's traffic, and the limits on it."""

import asyncio
import json
import math
import time
from contextlib import suppress

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from common.sockets import Close, Message
from puzzlesite.server.asgi import Event, Receive, Send

MESSAGE_BYTES = 32 * 1024
PER_SECOND = 50
BURST = 200  # how many messages may arrive at once, and how many may wait to be handled

UNREADABLE = _("That message could not be read.")
TOO_FAST = _("Too many messages at once. Try again in a moment.")


class AsgiSocketConnection:
    """The server's implementation of `common.sockets.SocketConnection`."""

    def __init__(self) -> None:
        self.language: str | None = None
        self.closed = False
        self.inbox: asyncio.Queue[Message | None] = asyncio.Queue()
        self._outbox: asyncio.Queue[Event] = asyncio.Queue()
        self._loop = asyncio.get_running_loop()
        self._encode = json.JSONEncoder(separators=(",", ":"), default=self._as_json).encode
        self._allowance, self._counted_at = float(BURST), time.monotonic()

    def send(self, message: Message) -> None:
        if self._outbox.qsize() > 2 * BURST:  # the browser has stopped reading
            self.close(Close.TRY_AGAIN)
        self._post({"type": "websocket.send", "text": self._encode(message)})

    def close(self, code: int) -> None:
        self._post({"type": "websocket.close", "code": int(code)})
        self.closed = True

    def refuse(self, reason: StrOrPromise, close: Close | None = None) -> None:
        retry = {"retry": True} if close in (Close.TRY_AGAIN, Close.TOO_FAST) else {}
        self.send({"error": reason, **retry})
        if close:
            self.close(close)

    async def write(self, send: Send) -> None:
        # uvicorn raises one of these errors once the browser has gone.
        with suppress(OSError, RuntimeError):
            while True:
                await send(await self._outbox.get())

    async def read(self, receive: Receive) -> None:
        """Fill the inbox as messages arrive. None marks the end."""
        while (event := await receive())["type"] == "websocket.receive":
            if self.closed:
                continue
            if not self._within_rate() or self.inbox.qsize() >= BURST:
                self.refuse(TOO_FAST, Close.TOO_FAST)
            elif (message := _decode(event.get("text"))) is None:
                self.refuse(UNREADABLE)
            elif "ping" in message:
                self.send({"pong": message["ping"]})
            else:
                self.inbox.put_nowait(message)
        self.inbox.put_nowait(None)

    def _as_json(self, value: object) -> object:
        with translation.override(self.language):  # the value may be a lazy translation
            return DjangoJSONEncoder().default(value)

    def _post(self, event: Event) -> None:
        if not self.closed:
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, event)

    def _within_rate(self) -> bool:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted_at) * PER_SECOND) - 1
        self._counted_at = now
        return self._allowance >= 0


def _decode(text: str | None) -> Message | None:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text or "", parse_constant=_finite, parse_float=_finite), dict):
            return message
    return None


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError
    return number
