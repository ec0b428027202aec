"""A real line between a browser and a server on this machine, which can be slow, hang or break."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

POLL_SECONDS = 0.01
REFUSAL = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n"


class Proxy:
    url: str

    def __init__(self, port: int, round_trip_ms: int) -> None:
        self.refuses_sockets = False
        # What is held back for now: "requests", "replies", and "sockets" in both directions.
        self.holds: set[str] = set()
        self._port, self._delay = port, round_trip_ms / 2000
        self._lines: set[asyncio.Task[None]] = set()
        self.loop = asyncio.new_event_loop()

    def cut(self) -> None:
        """Break every connection, and lose what was held back."""
        asyncio.run_coroutine_threadsafe(self._cut(), self.loop).result()

    async def _cut(self) -> None:
        for line in self._lines:
            line.cancel()
        await asyncio.gather(*self._lines, return_exceptions=True)
        self._lines.clear()
        self.holds.clear()

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._lines.add(self.loop.create_task(self._carry(reader, writer)))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writers = [writer]
        try:
            with suppress(OSError):
                first = await reader.read(65536)
                kind = {"sockets"} if b"upgrade: websocket" in first.lower() else set()
                if kind and self.refuses_sockets:
                    writer.write(REFUSAL)
                    return
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                writers.append(to_server)
                await asyncio.gather(
                    self._pipe(reader, to_server, kind | {"requests"}, first),
                    self._pipe(from_server, writer, kind | {"replies"}),
                )
        finally:
            for each in writers:
                each.close()

    async def _pipe(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, names: set[str], first: bytes = b""
    ) -> None:
        travelling: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take() -> None:
            with suppress(OSError):
                data = first
                while data := data or await source.read(65536):
                    travelling.put_nowait((self.loop.time() + self._delay, data))
                    data = b""
            travelling.put_nowait((self.loop.time() + self._delay, b""))

        async def give() -> None:
            while True:
                due, data = await travelling.get()
                await asyncio.sleep(due - self.loop.time())
                while names & self.holds:
                    await asyncio.sleep(POLL_SECONDS)
                if not data:
                    return sink.close()
                sink.write(data)

        await asyncio.gather(take(), give())


@contextmanager
def proxy_to(url: str, round_trip_ms: int = 0) -> Iterator[Proxy]:
    proxy = Proxy(urlsplit(url).port or 80, round_trip_ms)
    thread = threading.Thread(target=proxy.loop.run_forever)
    thread.start()
    listener = asyncio.run_coroutine_threadsafe(asyncio.start_server(proxy.accept, "127.0.0.1", 0), proxy.loop).result()
    proxy.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    try:
        yield proxy
    finally:
        proxy.loop.call_soon_threadsafe(listener.close)
        proxy.cut()
        proxy.loop.call_soon_threadsafe(proxy.loop.stop)
        thread.join()
        proxy.loop.close()
