"""Links that work on other devices, even when the page that shows them was opened on the server as `localhost`."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple

from django.http import HttpRequest
from django.http.request import split_domain_port

# Lists the site's address on each network, best first, such as "http://192.168.1.5:8000/". A server that listens there
# replaces it.
network_urls: Callable[[], list[str]] = list


class SharedUrl(NamedTuple):
    url: str
    reachable: bool  # from another device


def shared_url(request: HttpRequest, path: str) -> SharedUrl:
    own = request.build_absolute_uri(path)
    if not _is_this_machine(split_domain_port(request.get_host())[0]):
        return SharedUrl(own, reachable=True)
    # A request for `localhost` from another address came through a forwarded port, as into a container. The
    # container's own network address would be of no use to anyone.
    if _is_this_machine(request.META.get("REMOTE_ADDR", "")) and (urls := network_urls()):
        return SharedUrl(urls[0].rstrip("/") + path, reachable=True)
    return SharedUrl(own, reachable=False)


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
