"""WebSockets that carry JSON objects, written as plain classes and routed as views.

The handshake is a GET that passes through all the middleware. `puzzlesite.server.sockets` then carries the messages.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, ClassVar, Protocol, Self

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from common import deletions, queues
from common.refusal import Refusal, gettext_noop

Message = dict[str, Any]

CONNECTION_KEY = "puzzlesite.socket"  # where in `request.META` the server puts the `SocketConnection`


class Close(IntEnum):
    """Why the server closed a socket."""

    DONE = 1000
    FAILED = 1011
    TRY_AGAIN = 1013
    SIGN_IN_ENDED = 4401
    TOO_FAST = 4429


class SocketConnection(Protocol):
    """The connection to the browser. Any thread may use it, and it never blocks."""

    closed: bool

    def send(self, message: Message) -> None: ...

    def close(self, code: int) -> None: ...

    def refuse(self, reason: StrOrPromise, close: Close) -> None: ...


class Socket:
    """One open socket. Its methods run in database threads, and hold no cursor or transaction from one to the next."""

    poll_seconds: ClassVar[float | None] = None

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.language = translation.get_language()
        self.connection: SocketConnection = request.META[CONNECTION_KEY]

    @classmethod
    def as_view(cls) -> Callable[..., HttpResponse]:
        def view(request: HttpRequest, **route: Any) -> HttpResponse:
            if CONNECTION_KEY not in request.META:
                raise Refusal(gettext_noop("This address is for a WebSocket, not a page."))
            if not _from_this_site(request):
                raise PermissionDenied(_("Only this site's own pages can connect here."))
            socket = cls(request)
            socket.open(**route)
            return Accepted(socket)

        return view

    def open(self, *args: Any, **route: Any) -> None:
        """Take the route's arguments. To refuse the socket, raise as a view would."""

    def receive(self, message: Message) -> Message | None:
        """Return the reply, if there is one. Messages come one at a time, in order."""
        raise Refusal(gettext_noop("That message could not be read."))

    def is_quick(self, message: Message) -> bool:
        """Whether `receive` may share a transaction with other sockets.

        It must then enter no queue, and be safe to repeat. This method runs in the event loop, so it must not query.
        """
        return False

    @classmethod
    def poll(cls, sockets: list[Self]) -> None:
        """Runs every `poll_seconds` with this process's open sockets of the class, while there are any."""

    @classmethod
    def expired(cls, sockets: Sequence[Self]) -> list[Self]:
        """The sockets whose sign-in has ended. The server asks before each message, and every few seconds."""
        return []

    @property
    def owner(self) -> str | None:
        """Whose limit on open sockets this one counts towards, besides that of its address."""
        return None

    def send(self, message: Message) -> None:
        self.connection.send(message)

    def close(self, code: int = Close.DONE) -> None:
        self.connection.close(code)

    def handle(self, message: Message) -> Message | None:
        if self.connection.closed:
            return None
        if translation.get_language() != self.language:  # activating a language costs a tenth of a move
            translation.activate(self.language)
        deletions.start_watching()
        with queues.working_for(self.request):
            try:
                return self.receive(message)
            except Refusal as refusal:
                return {"error": refusal.explain(_)}
            except Exception as error:
                if not deletions.caused_by_deletion(error):
                    raise
        self.close(Close.TRY_AGAIN)  # the page sends the message again, and learns what is left
        return None


class Accepted(HttpResponse):
    status_code = 101

    def __init__(self, socket: Socket) -> None:
        super().__init__()
        self.socket = socket


def close_expired(sockets: list[Socket]) -> None:
    for kind in {type(socket) for socket in sockets}:
        for socket in kind.expired([socket for socket in sockets if type(socket) is kind]):
            socket.close(Close.SIGN_IN_ENDED)


def _from_this_site(request: HttpRequest) -> bool:
    """Any site's page can open a socket, and a neighbour on another port is even sent the cookies."""
    own = f"{request.scheme}://{request.get_host()}"
    return request.headers.get("Origin") in (own, *settings.CSRF_TRUSTED_ORIGINS)
