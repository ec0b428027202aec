"""What a username may be, and when two are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from common.typed import normalized

MAX_LENGTH = 30
PUNCTUATION = "_-.·"
RULE = _("1 to 30 letters or digits in any language, Chinese too. After the first, also _ - . and ·")

# Letters and marks that draw nothing, and would let one name pass for another.
INVISIBLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


def fold(name: str) -> str:
    """The key that names share when they differ only in case or width."""
    return normalized(normalized(name).casefold())


def is_valid(name: str) -> bool:
    return (
        0 < len(name) <= MAX_LENGTH
        and name[0] not in PUNCTUATION
        and all(char in PUNCTUATION or unicodedata.category(char)[0] in "LMN" for char in name)
        and not INVISIBLE.search(name)
    )


def validate_username(name: str) -> None:
    if not is_valid(name):
        raise ValidationError(
            _("A username is made of letters and digits, with no spaces. It may have _ - . or · after the first."),
            code="invalid",
        )
