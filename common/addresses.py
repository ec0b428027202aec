"""A link to give to people at other devices."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple

from django.http import HttpRequest
from django.http.request import split_domain_port

# The site's address on each network, such as "http://192.168.1.5:8000/". The server sets this if it listens on them.
network_urls: Callable[[], list[str]] = list


class SharedUrl(NamedTuple):
    url: str
    reachable: bool  # from another device


def shared_url(request: HttpRequest, path: str) -> SharedUrl:
    own = request.build_absolute_uri(path)
    if not _is_this_machine(split_domain_port(request.get_host())[0]):
        return SharedUrl(own, reachable=True)
    # From elsewhere, the request came through a forwarded port: a container's own address would reach nobody.
    if _is_this_machine(request.META.get("REMOTE_ADDR", "")) and (urls := network_urls()):
        return SharedUrl(min(urls, key=_unlikeliness).rstrip("/") + path, reachable=True)
    return SharedUrl(own, reachable=False)


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def _unlikeliness(url: str) -> tuple[bool, bool]:
    """Homes and schools mostly use the first two ranges. Docker's bridges use others."""
    return not url.startswith("http://192.168."), not url.startswith("http://10.")
