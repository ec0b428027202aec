"""A module for each part of a room. Django finds their models here."""

from rooms.models.rivals import COMPUTER_NAMES, Outcome, RivalResult
from rooms.models.rooms import (
    AWAY,
    COUNTDOWN,
    DEFAULT_MINUTES,
    FORMAT_TITLES,
    KEPT,
    LONGEST_NAME,
    MOST_MINUTES,
    MOST_PLAYERS,
    MOST_ROUNDS,
    NAMED_KEPT,
    Presence,
    Room,
    RoundSettings,
    Seat,
)
from rooms.models.rounds import EntryStatus, Placing, Round, RoundEntry

__all__ = [
    "AWAY",
    "COMPUTER_NAMES",
    "COUNTDOWN",
    "DEFAULT_MINUTES",
    "FORMAT_TITLES",
    "KEPT",
    "LONGEST_NAME",
    "MOST_MINUTES",
    "MOST_PLAYERS",
    "MOST_ROUNDS",
    "NAMED_KEPT",
    "EntryStatus",
    "Outcome",
    "Placing",
    "Presence",
    "RivalResult",
    "Room",
    "Round",
    "RoundEntry",
    "RoundSettings",
    "Seat",
]
