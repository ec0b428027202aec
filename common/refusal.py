"""How rules say no without importing Django."""

from collections.abc import Callable
from functools import partial


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`; it is translated when the refusal is shown."""
    return message


class Refusal(Exception):
    """Input that changes nothing, with the reason in the player's words."""

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message % details)
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """For its way back from a solver's process."""
        return partial(type(self), self.message, **self.details), ()

    def explain(self, translate: Callable[[str], str]) -> str:
        return translate(self.message) % self.details
