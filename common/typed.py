"""Cleaning up and quoting text that people have typed or pasted."""

import unicodedata

LONGEST = 1000  # far more than any name, code or list of answers


def normalized(text: str) -> str:
    """Apply NFKC, which makes full-width letters plain. Long text is left alone, as NFKC could take seconds."""
    return unicodedata.normalize("NFKC", text) if len(text) <= LONGEST else text  # noqa: TID251 - the one safe use


def visible(text: str) -> str:
    """Remove the invisible characters that chat programs and word processors add."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f")


def excerpt(text: str, length: int = 20) -> str:
    """The start of the text for an error message, with anything unprintable replaced."""
    shown = "".join(char if char.isprintable() or char.isspace() else "\ufffd" for char in text[:length])
    return shown + "…" if len(text) > length else shown
