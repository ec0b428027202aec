from ipaddress import ip_network

from django.http import HttpRequest


def network_of(request: HttpRequest) -> str:
    """The address that limits count by. With IPv6 it is the whole /64, all of which one visitor can use."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    return str(ip_network(f"{address}/64", strict=False)) if ":" in address else address
