"""asyncio's event loop for Windows, mended so that a client who drops out cannot stop the server.

When a client resets its connection before it is accepted, as a phone on weak Wi-Fi does, asyncio closes the listening
socket for good: https://github.com/python/cpython/issues/93821
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

NETWORK_NAME_DELETED = 64  # Windows' error for a reset, which Python does not count as a ConnectionError


class Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_a_live_client(listener))

    async def _accept_a_live_client(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError as error:
                if not _client_left(error):
                    raise


class EventLoop(asyncio.ProactorEventLoop):
    def __init__(self) -> None:
        super().__init__(Proactor())

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        """asyncio would log a traceback for each client that drops out."""
        if not _client_left(context.get("exception")):
            super().default_exception_handler(context)


def _client_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) == NETWORK_NAME_DELETED
