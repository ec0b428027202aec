"""Checks that Django has no setting for: a local host name, an upload's size, and where a redirect leads."""

import posixpath
import re
import socket
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote, urljoin, urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.cookie import parse_cookie
from django.http.request import split_domain_port
from django.urls import get_script_prefix

from common import bodies, queues
from puzzlesite import errors
from puzzlesite.health import healthz

# An IP address, a name with no dots, or one under a suffix that public DNS never answers for.
LOCAL_NAME = re.compile(r"[\d.]+|\[.+\]|[^.]+|.+\.(local|localhost|lan|internal|home\.arpa)")


class RequestGuardMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info == "/healthz":
            return healthz()  # before the host check: a load balancer asks each node by its own address
        if not _known_host(request):
            return errors.wrong_host(request)
        if bodies.too_large(_body_size(request), request.path_info):
            return errors.too_large(request)
        # Of two cookies with one name, the first is our sub-path's and the last is the host's. Django takes the last.
        request.COOKIES = parse_cookie(";".join(reversed(request.META.get("HTTP_COOKIE", "").split(";"))))
        with queues.working_for(request):
            response = self.get_response(request)
        if "Location" in response.headers and not _within_site(request, response["Location"]):
            response["Location"] = get_script_prefix()
        return response


def _known_host(request: HttpRequest) -> bool:
    try:
        host = request.get_host()
    except DisallowedHost:
        return False
    if settings.PUBLIC_URL is None:
        return _is_local(host)
    # Django checks only the name. Links need the port too, which a proxy may drop and a client may forge.
    request.META["HTTP_HOST"] = settings.PUBLIC_URL.authority
    return True


@lru_cache(maxsize=64)
def _is_local(host: str) -> bool:
    """A stranger could point any other name at this machine, and so reach it through a player's browser."""
    name, _ = split_domain_port(host)
    return bool(LOCAL_NAME.fullmatch(name)) or name == socket.gethostname().lower()


def _body_size(request: HttpRequest) -> int:
    """The whole body's size. Django's own limit does not count uploaded files."""
    try:
        return int(request.META.get("CONTENT_LENGTH") or 0)
    except ValueError:
        return 0  # Django also takes an unreadable length as 0


def _within_site(request: HttpRequest, location: str) -> bool:
    """Django's views redirect to any path on the host, but under a sub-path the other paths belong to other sites."""
    try:
        target = urlsplit(urljoin(request.build_absolute_uri(), location))
    except ValueError:
        return False
    path = posixpath.normpath(unquote(target.path))
    return target.netloc == request.get_host() and f"{path}/".startswith(get_script_prefix())
