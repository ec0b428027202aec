from collections.abc import Iterable

from django.utils.translation import gettext as _

MOST_NAMED = 5


def first_few(words: Iterable[str]) -> str:
    """A list that is short enough for the cookie that carries a message."""
    words = list(words)
    return _(", ").join(words[:MOST_NAMED]) + ("…" if len(words) > MOST_NAMED else "")
