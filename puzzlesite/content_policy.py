"""The part of the Content Security Policy that depends on the request. The rest is in the settings."""

from csp.constants import SELF
from csp.middleware import CSPMiddleware, PolicyParts
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponseBase


class ContentPolicyMiddleware(CSPMiddleware):
    """django-csp's middleware, which also names the site's own sockets, as Safari before 15.4 needs.

    No setting can hold their address, because a site in a classroom answers to any name of its machine.
    """

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if not report_only:
            parts.update = {"connect-src": [SELF, *_socket_origins(request)]}
        return parts


def _socket_origins(request: HttpRequest) -> list[str]:
    try:
        host = request.get_host()
    except DisallowedHost:
        return []
    # A policy has no way to write an IPv6 address. Both schemes are named, since a proxy may not say which it serves.
    return [] if host.startswith("[") else [f"ws://{host}", f"wss://{host}"]
