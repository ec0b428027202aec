"""Rooms that only some may enter. The app that opens such a room registers a gate, which says who."""

from collections.abc import Callable
from typing import NamedTuple

from accounts.models import User
from rooms.models import Room


class Admission(NamedTuple):
    """What a gate says of a player whom it lets in."""

    name: str  # what the player is called in the room
    hosts: bool = False  # a host in a room with a gate only watches
    back: tuple[str, str] | None = None  # the name and address of the page that the room belongs to
    progress_url: str = ""  # for a host, the page that says who is stuck
    over: bool = False  # the room has no more rounds, and is kept only for its results


Gate = Callable[[Room, User], Admission | None]

GATES: dict[str, Gate] = {}


def register(key: str, gate: Gate) -> None:
    GATES[key] = gate


def admission_to(room: Room, player: User | None) -> Admission | None:
    """None if the room has no gate, or its gate keeps the visitor out."""
    return GATES[room.gate](room, player) if room.gate and player else None
