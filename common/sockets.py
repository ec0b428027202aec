"""WebSockets that carry JSON objects, written as plain classes and routed as views.

The handshake is a GET that passes through all the middleware. `puzzlesite.server.sockets` then carries the messages.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from enum import IntEnum
from typing import Any, ClassVar, Protocol, Self

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from common import lanes
from common.refusal import Refusal, gettext_noop

Message = dict[str, Any]

LINE = "puzzlesite.line"  # the key in `request.META` under which the server offers one


class Close(IntEnum):
    """Why the server closed a socket."""

    DONE = 1000
    FAILED = 1011
    TRY_AGAIN = 1013
    SIGN_IN_ENDED = 4401
    TOO_FAST = 4429


class Line(Protocol):
    """The way to the browser. Any thread may use it, and it never blocks."""

    def send(self, message: Message) -> None: ...

    def close(self, code: int) -> None: ...


class Socket:
    """One open socket. Its methods run in database threads, and hold no cursor or transaction from one to the next."""

    poll_seconds: ClassVar[float | None] = None

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.language = translation.get_language()
        self.received_at = timezone.now()
        self._line: Line = request.META[LINE]

    @classmethod
    def as_view(cls) -> Callable[..., HttpResponse]:
        def view(request: HttpRequest, **route: Any) -> HttpResponse:
            if LINE not in request.META:
                raise Refusal(gettext_noop("This address is for a WebSocket, not a page."))
            if not _from_this_site(request):
                raise PermissionDenied(_("Only this site's own pages can connect here."))
            socket = cls(request)
            socket.open(**route)
            return Accepted(socket)

        return view

    def open(self, *args: Any, **route: Any) -> None:
        """Takes the route's arguments, and refuses as a view would."""

    def receive(self, message: Message) -> Message | None:
        """The reply, if there is one. Messages come one at a time, in order."""
        raise Refusal(gettext_noop("That message could not be read."))

    def is_quick(self, message: Message) -> bool:
        """Whether `receive` will enter no lane, and so may share a transaction. This itself must not query."""
        return False

    @classmethod
    def poll(cls, sockets: list[Self]) -> None:
        """Runs every `poll_seconds` with this process's open sockets of the class, while there are any."""

    @classmethod
    def expired(cls, sockets: Sequence[Self]) -> list[Self]:
        """Those whose sign-in has ended. Asked before each message, and every few seconds."""
        return []

    @property
    def owner(self) -> str | None:
        """Whom the socket is counted against, besides its address."""
        return None

    def send(self, message: Message) -> None:
        self._line.send(message)

    def close(self, code: int = Close.DONE) -> None:
        self._line.close(code)

    def handle(self, message: Message, received_at: datetime) -> Message | None:
        if self.expired([self]):
            self.close(Close.SIGN_IN_ENDED)
            return None
        self.received_at = received_at
        with translation.override(self.language), lanes.working_for(self.request):
            try:
                return self.receive(message)
            except Refusal as refusal:
                return {"error": refusal.explain(_)}


class Accepted(HttpResponse):
    status_code = 101

    def __init__(self, socket: Socket) -> None:
        super().__init__()
        self.socket = socket


def close_expired(kind: type[Socket], sockets: list[Socket]) -> None:
    for socket in kind.expired(sockets):
        socket.close(Close.SIGN_IN_ENDED)


def _from_this_site(request: HttpRequest) -> bool:
    """Any site's page can open a socket, and a neighbour on another port is even sent the cookies."""
    own = f"{request.scheme}://{request.get_host()}"
    return request.headers.get("Origin") in (own, *settings.CSRF_TRUSTED_ORIGINS)
