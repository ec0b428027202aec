"""The ASGI application that uvicorn calls."""

from common.threads import DatabaseThreads
from puzzlesite.server.asgi import Receive, Scope, Send
from puzzlesite.server.pages import Pages
from puzzlesite.server.sockets import Sockets

THREADS = 4  # for pages, and as many again for sockets


class Application:
    def __init__(self, most_sockets: int) -> None:
        self._threads = DatabaseThreads("page", THREADS), DatabaseThreads("socket", THREADS)
        self._pages = Pages(self._threads[0])
        self._sockets = Sockets(self._pages, self._threads[1], most_sockets)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._pages(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._sockets(scope, receive, send)
        else:
            await self._lifespan(receive, send)

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.close()
        await send({"type": "lifespan.shutdown.complete"})

    async def close(self) -> None:
        for threads in self._threads:
            await threads.close()
