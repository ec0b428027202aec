"""The socket to listen on, and the addresses that reach it."""

import errno
import socket
from ipaddress import ip_address

import ifaddr

from puzzlesite.environment import SetupError

BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise SetupError(f"There is no port {port}: give --port a number up to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # a name that cannot be encoded is a TypeError
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            problem = f"Port {port} is already in use: stop the program that has it, or choose another with --port."
        elif code == errno.EACCES:
            problem = f"This user may not listen on port {port}: choose one above 1023 with --port."
        else:
            problem = f"Cannot listen on {host}: give --host an address of this machine, or 0.0.0.0 for all of them."
        raise SetupError(problem) from None


def on_every_network(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_unspecified


def own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("127.0.0.1" if on_every_network(listener) else host, port)


def lan_urls(port: int) -> list[str]:
    """An address for each network that this machine is on, read from its adapters without sending a packet."""
    found = (ip_address(str(ip.ip)) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return [_url(str(address), port) for address in found if not (address.is_loopback or address.is_link_local)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
