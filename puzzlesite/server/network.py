"""The socket to listen on, and the addresses that reach it."""

import errno
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr
from django.conf import settings

from puzzlesite.environment import SetupError

BACKLOG = 1024
CHOICE_FILE = "network"  # in the data folder; not in the database, because it is about this machine


class Network(NamedTuple):
    name: str  # of its adapter, such as "Wi-Fi"
    address: str  # this machine's


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise SetupError(f"There is no port {port}: give --port a number up to 65535.")
    try:
        if host == "0.0.0.0":
            # Windows and macOS would let another program keep this port of 127.0.0.1, and get the host's own visits.
            socket.create_server(("127.0.0.1", port)).close()
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = f"Port {port} is already in use: stop the program that has it, or choose another with --port."
        elif code == errno.EACCES:
            problem = f"This user may not listen on port {port}: choose another, above 1023, with --port."
        else:
            problem = f"Cannot listen on {host}: give --host an address of this machine, or 0.0.0.0 for all of them."
        raise SetupError(problem) from None


def on_every_network(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_unspecified


def own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return url("127.0.0.1" if on_every_network(listener) else host, port)


def networks() -> list[Network]:
    """The networks that this machine is on now: first the one that the host chose, and then the likeliest."""
    found = [
        Network(ip.nice_name, str(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4 and not str(ip.ip).startswith(("127.", "169.254."))
    ]
    address, _, name = _choice().partition(" ")
    return sorted(found, key=lambda each: (each.address != address, each.name != name, _unlikeliness(each.address)))


def choose(network: Network) -> None:
    """The adapter's name is kept too, so that the choice holds when the network hands out another address."""
    (settings.DATA_DIR / CHOICE_FILE).write_text(f"{network.address} {network.name}", encoding="utf-8")


def _choice() -> str:
    with suppress(FileNotFoundError):
        return (settings.DATA_DIR / CHOICE_FILE).read_text(encoding="utf-8", errors="replace")
    return ""


def _unlikeliness(address: str) -> tuple[bool, ...]:
    """A machine is number 1 on the networks that it makes for virtual machines. Schools mostly use these two ranges."""
    return address.endswith(".1"), not address.startswith("192.168."), not address.startswith("10.")


def lan_urls(port: int) -> list[str]:
    return [url(network.address, port) for network in networks()]


def urls_to_share(port: int) -> list[str]:
    """While the machine is on no network, its name is the one address that may work once it is."""
    return lan_urls(port) or [url(f"{socket.gethostname().partition('.')[0].lower()}.local", port)]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
