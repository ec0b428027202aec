"""The code that is read off a projector and typed on a phone."""

import unicodedata
from datetime import timedelta

from django.utils.crypto import get_random_string

from accounts.limits import HOUR, BrowserLimit, Limit
from common.typed import normalized, visible

LENGTH = 6
CARD_LENGTH = 12  # of a pupil's card: 55 bits
ALPHABET = "23456789ACDEFHJKMNPQRTWXY"  # without 0 O, 1 I L and U V, nor the twins of 2, 5, 6 and 8

# An address's guests cannot use up what its signed-in players have.
# At 4,000 tries an hour, one address would take 25 days on average to find one of 100 rooms.
WRONG_BY_BROWSER = Limit("browser-rooms", 30, timedelta(minutes=10))
WRONG_BY_GUESTS = BrowserLimit(WRONG_BY_BROWSER, Limit("guests-rooms", 2000, HOUR))
WRONG_BY_PLAYERS = BrowserLimit(WRONG_BY_BROWSER, Limit("players-rooms", 2000, HOUR))


def new_code(length: int = LENGTH) -> str:
    return get_random_string(length, ALPHABET)


def without_link(typed: str) -> str:
    """People paste a room's whole link where its code is asked for."""
    return typed.rpartition("rooms/")[2].partition("/")[0]


def read_code(typed: str, length: int = LENGTH) -> str:
    """In any case or width, with spaces or hyphens. Empty if it cannot be a code."""
    plain = normalized(visible(typed)).upper()
    code = "".join(char for char in plain if not char.isspace() and unicodedata.category(char) != "Pd")
    return code if len(code) == length and set(code) <= set(ALPHABET) else ""


def looks_like_card(typed: str) -> bool:
    """Even with one character wrong, missing or extra, since that much of a card's code is nearly as secret."""
    return "/" not in typed and abs(sum(map(str.isalnum, typed)) - CARD_LENGTH) <= 1
