"""Text as people type and paste it."""

import unicodedata

LONGEST = 1000  # far more than any name, code or list of answers


def normalized(text: str) -> str:
    """NFKC, which makes full-width letters plain. It takes seconds on a long run of accents, so length comes first."""
    return unicodedata.normalize("NFKC", text) if len(text) <= LONGEST else text  # noqa: TID251 - the one safe use


def visible(text: str) -> str:
    """Without the marks that chats and word processors slip in, which nobody can see to remove."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f")
