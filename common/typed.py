"""Text as people type and paste it."""

import unicodedata


def visible(text: str) -> str:
    """Without the marks that chats and word processors slip in, which nobody can see to remove."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f")
