"""The exception with which rules, solvers and services turn down a request. It needs no Django."""

from collections.abc import Callable
from functools import partial


def gettext_noop(message: str) -> str:
    """Mark a message for `makemessages`; it is translated when the refusal is shown."""
    return message


class Refusal(Exception):
    """The request changed nothing. The message tells the player why, and a view translates it."""

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message % details)
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        """Let a refusal be pickled, so that it can come back from another process."""
        return partial(type(self), self.message, **self.details), ()

    def explain(self, translate: Callable[[str], str]) -> str:
        return translate(self.message) % self.details
