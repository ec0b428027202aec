"""Putting translated sentences side by side."""


def joined(*sentences: str) -> str:
    """Join the sentences that are not empty with spaces, except after a Chinese full stop."""
    return " ".join(filter(None, sentences)).replace("。 ", "。")
