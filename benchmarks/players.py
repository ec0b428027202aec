"""Signed-in players on a real server. They move as its page would: by socket if it has one, and otherwise by HTTP."""

import asyncio
import gzip
import json
import secrets
import subprocess
import time
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from websockets import ClientConnection, ConnectionClosed, InvalidStatus, Origin, connect

from benchmarks.boards import EXPERT, winning_clicks
from benchmarks.server import Server
from games.mines.layout import Layout

PATIENCE = 60

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Player:
    def __init__(self, server: Server, cookies: str = "", path: str = "", mines: str = "", view: str = "") -> None:
        self.url, self.address, self.path = server.url, urlsplit(server.url), path
        self.csrf_secret = secrets.token_hex(16)
        self.cookies = f"csrftoken={self.csrf_secret}; {cookies}"
        self.cells = safe_cells(mines, view) if len(mines) == EXPERT.size else []
        self.moves_made, self.first_turn = 0, 1
        self._line: ClientConnection | Stream

    @asynccontextmanager
    async def connected(self, *, by_socket: bool = True) -> AsyncIterator[None]:
        if by_socket:
            with suppress(InvalidStatus):  # raised by a build that has no sockets
                async with self.socket() as self._line:
                    yield
                return
        self._line = await self.stream()
        with closing(self._line[1]):
            yield

    def socket(self, path: str = "/games/socket/") -> connect:
        url, headers = f"ws://{self.address.netloc}{path}", {"Cookie": self.cookies}
        return connect(url, origin=Origin(self.url), additional_headers=headers, proxy=None, open_timeout=PATIENCE)

    async def stream(self) -> Stream:
        return await asyncio.open_connection(self.address.hostname, self.address.port)

    async def move(self) -> bool:
        """Open the next safe cell, and say whether the server took the move."""
        number, turn = self.moves_made, self.first_turn + self.moves_made
        move = {"cell": "{},{}".format(*EXPERT.place(self.cells[number])), "action": "open"}
        self.moves_made += 1
        with suppress(OSError, EOFError, ConnectionClosed):
            async with asyncio.timeout(PATIENCE):
                if isinstance(self._line, ClientConnection):
                    batch = {"game": self.path.split("/")[2], "sender": "page", "number": number, "turn": turn}
                    await self._line.send(json.dumps(batch | {"moves": [move]}))
                    reply = await self._line.recv()
                else:
                    _, reply = await self._exchange(self._line, f"{self.path}move/", {"turn": turn, **move})
            return bool(json.loads(reply).get("turn") == turn + 1)
        return False

    async def refresh(self) -> str:
        """Asks by socket how the board stands."""
        assert isinstance(self._line, ClientConnection)
        batch = {"game": self.path.split("/")[2], "sender": "page", "number": 0, "turn": 0, "moves": []}
        await self._line.send(json.dumps(batch))
        return str(json.loads(await self._line.recv())["marks"])

    async def move_at(self, times: Iterable[float]) -> list[float | None]:
        """Each move's milliseconds from when it was due, with any wait for the one before. None is an error."""
        results: list[float | None] = []
        for due in times:
            await asyncio.sleep(due - time.perf_counter())
            results.append((time.perf_counter() - due) * 1000 if await self.move() else None)
        return results

    async def request(self, path: str, fields: Mapping[str, Any] | None = None) -> int:
        """The status of a GET, or with fields of a POST."""
        stream = await self.stream()
        with closing(stream[1]):
            return (await self._exchange(stream, path, fields))[0]

    async def page(self, path: str) -> str:
        stream = await self.stream()
        with closing(stream[1]):
            return gzip.decompress((await self._exchange(stream, path, None))[1]).decode()

    async def _exchange(self, stream: Stream, path: str, fields: Mapping[str, Any] | None) -> tuple[int, bytes]:
        """Uses no HTTP library, which would take processor time from the server on the same cores."""
        reader, writer = stream
        method, body = ("POST", urlencode(fields)) if fields else ("GET", "")
        accept = "Accept: application/json" if fields else "Accept-Encoding: gzip"
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: {self.address.netloc}\r\n"
            f"Cookie: {self.cookies}\r\nX-CSRFToken: {self.csrf_secret}\r\n{accept}\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        length = int(head.partition(b"\r\ncontent-length:")[2].split()[0])
        return int(head.split()[1]), await reader.readexactly(length)


def seeded(server: Server, count: int, kind: str = "expert") -> list[Player]:
    command: list[str | Path] = [server.build.python, "-P", Path(__file__).with_name("seed.py"), kind, str(count)]
    output = subprocess.check_output(command, env=server.env | {"DJANGO_SETTINGS_MODULE": "puzzlesite.settings"})
    return [Player(server, **each) for each in json.loads(output)]


def safe_cells(mines: str, view: str) -> list[int]:
    """The clicks that would win the game, without the last one."""
    return [cell for cell, _ in winning_clicks(Layout(EXPERT, mines), range(EXPERT.size), view)][:-1]
