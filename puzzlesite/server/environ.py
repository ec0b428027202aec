"""A request as Django is to see it: under the public address, and from the player rather than the proxy."""

import sys
from contextlib import suppress
from io import BytesIO
from ipaddress import IPv6Address, ip_address
from urllib.parse import unquote_to_bytes, urlsplit
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from puzzlesite.server.asgi import Scope

UNTRUSTED_PROXY = "puzzlesite.untrusted_proxy"  # in `request.META`, for the status page


def environ_of(scope: Scope) -> WSGIEnvironment:
    """The WSGI environment of a request. Its body is still empty."""
    url = settings.PUBLIC_URL
    sub_path = url.path if url else ""
    path = "/" + unquote_to_bytes(scope["raw_path"]).decode("latin-1").lstrip("/")
    host, port = scope["server"] or ("localhost", 0)
    environ = {
        **_headers(scope),
        "REQUEST_METHOD": scope.get("method", "GET"),
        "SCRIPT_NAME": sub_path,
        "PATH_INFO": path.removeprefix(sub_path) if f"{path}/".startswith(f"{sub_path}/") else path,
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": _address(scope["client"][0]) if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": url.scheme if url else "http",
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    _apply_proxy_headers(environ)
    return environ


def _headers(scope: Scope) -> dict[str, str]:
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # in WSGI, X_Forwarded_For would look the same as X-Forwarded-For
            continue
        name, value = raw_name.decode("latin-1").upper().replace("-", "_"), raw_value.decode("latin-1")
        key = name if name in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{name}"
        separator = "; " if name == "COOKIE" else ","
        headers[key] = headers[key] + separator + value if key in headers else value
    return headers


def _apply_proxy_headers(environ: WSGIEnvironment) -> None:
    """Take the last value of each header, which the proxy added. Any before it are the client's own claims.

    No stock option does this. uvicorn ignores X-Forwarded-Host, and takes the first address when every proxy is
    trusted. Django's settings believe the headers of any sender.
    """
    client, host, scheme = (
        environ.pop(f"HTTP_X_FORWARDED_{name}", "").rpartition(",")[2].strip() for name in ("FOR", "HOST", "PROTO")
    )
    if settings.TRUSTED_PROXY not in ("*", environ["REMOTE_ADDR"]):
        environ[UNTRUSTED_PROXY] = bool(client or scheme)
        return
    environ["REMOTE_ADDR"] = _address(client) or _address_before_port(client) or environ["REMOTE_ADDR"]
    if host:
        environ["HTTP_HOST"] = host
    if scheme.lower() in ("http", "https"):
        environ["wsgi.url_scheme"] = scheme.lower()


def _address(text: str) -> str:
    """The IP address in its usual spelling, or an empty string if the text is not one."""
    with suppress(ValueError):
        address = ip_address(text.partition("%")[0])
        return str(address.ipv4_mapped or address if isinstance(address, IPv6Address) else address)
    return ""


def _address_before_port(text: str) -> str:
    with suppress(ValueError):
        return _address(urlsplit(f"//{text}").hostname or "")
    return ""
