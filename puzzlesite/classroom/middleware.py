"""Tells the teacher's computer from the other devices, and notes which of its addresses they have reached."""

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ClassroomMiddleware(MiddlewareMixin):
    enabled = False  # only `classroom` turns it on, and that serves from one process
    reached: set[str] = set()

    def process_request(self, request: HttpRequest) -> None:
        if is_teachers_computer(request):
            request.on_teachers_computer = True  # type: ignore[attr-defined]  # for templates
        elif self.enabled:
            self.reached.add(request.META["SERVER_NAME"])


def is_teachers_computer(request: HttpRequest) -> bool:
    """SERVER_NAME is the address that the connection arrived at. Only this computer connects from that address."""
    return ClassroomMiddleware.enabled and request.META["REMOTE_ADDR"] in ("127.0.0.1", request.META["SERVER_NAME"])
