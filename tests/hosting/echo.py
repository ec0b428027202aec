"""The site, with a socket that does as it is told."""

from django.db import OperationalError
from django.http import HttpResponse
from django.urls import path

from accounts.sockets import VisitorSocket
from common import bodies, queues
from common.refusal import Refusal
from puzzlesite import urls

FAILURES = {
    "refusal": Refusal("That message could not be read."),
    "busy": queues.Busy(),
    "outage": OperationalError("disk I/O error"),
    "bug": KeyError("a secret"),
}


class Echo(VisitorSocket):
    def receive(self, message):
        if "fail" in message:
            raise FAILURES[message["fail"]]
        return {"echo": message}


class Counting(Echo):
    poll_seconds = 0.01

    @classmethod
    def poll(cls, sockets):
        for socket in sockets:
            socket.send({"open": len(sockets)})


@bodies.accepts_up_to(1024 * 1024)
def upload(request):
    return HttpResponse(str(request.FILES["file"].size))


urlpatterns = [
    path("echo/", Echo.as_view()),
    path("counting/", Counting.as_view()),
    path("upload/", upload),
    *urls.urlpatterns,
]
handler400, handler500 = urls.handler400, urls.handler500
