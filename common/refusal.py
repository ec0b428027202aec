"""How rules say no without importing Django."""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`; it is translated when the refusal is shown."""
    return message


class Refusal(Exception):
    """Input that changes nothing, with the reason in the player's words."""

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message % details)
        self.message = message
        self.details = details

    def explain(self, translate: Callable[[str], str]) -> str:
        return translate(self.message) % self.details
