"""The code that is read off a projector and typed on a phone."""

import unicodedata

from django.utils.crypto import get_random_string

from common.typed import normalized, visible

LENGTH = 6
CARD_LENGTH = 12  # of a pupil's card: 55 bits
ALPHABET = "23456789ACDEFHJKMNPQRTWXY"  # without 0 O, 1 I L and U V, nor the twins of 2, 5, 6 and 8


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
