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
        handlers = {"http": self._pages, "websocket": self._sockets, "lifespan": self._lifespan}
        await handlers[scope["type"]](scope, receive, send)

    async def _lifespan(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "lifespan.startup.complete"})
        await receive()
        await self.close()
        await send({"type": "lifespan.shutdown.complete"})

    async def close(self) -> None:
        for threads in self._threads:
            await threads.close()
