"""Putting translated sentences side by side."""


def joined(*sentences: str) -> str:
    """Chinese puts no space after a full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
