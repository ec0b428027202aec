"""What a guest may be called in a room."""

import re
import unicodedata
from collections.abc import Iterable

from accounts import names
from accounts.models import User
from common.refusal import Refusal, gettext_noop
from common.typed import normalized, visible
from rooms.models import COMPUTER_NAMES

APOSTROPHES = "'’‘`ʼʻ"
# The last of these are a typeset hyphen, and the marks in Chinese, Japanese, Hebrew, Tibetan and Ethiopic names.
PUNCTUATION = " ," + APOSTROPHES + names.PUNCTUATION + "‐‧•・׳״־་፡"
# Joiners and variation selectors draw nothing themselves, but outside Latin scripts they change how a name is written.
SHAPERS = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that look like Latin ones.
LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁԛԝһΑΒΕΖΗΙΚΜΝΟΡΤΥΧονıɑ", "ABEKMHOPCTYXIJSaeopcyxijsdqwhABEZHIKMNOPTYXovia"
)


def needs_nickname(player: User | None, nicknames: Iterable[str] = ()) -> bool:
    """A guest needs one. So does a private account, and a player whose username looks like one of the `nicknames`."""
    return player is None or player.is_private or _appearance(player.username) in map(_appearance, nicknames)


def read_nickname(typed: str, others: Iterable[str]) -> str:
    """Refuses a nickname that could pass for a registered player's name, or for one of the `others` in the room."""
    name = _tidy(typed)
    _check_spelling(name)
    if _appearance(name) in map(_appearance, [*others, *map(str, COMPUTER_NAMES.values())]):
        raise Refusal(gettext_noop("Someone in this room is already “%(name)s”. Choose another nickname."), name=name)
    spellings = {names.fold(name.replace(" ", gap)) for gap in ("", *names.PUNCTUATION)} | {_appearance(name)}
    if User.objects.filter(username_key__in=spellings).exists():
        raise Refusal(
            gettext_noop("“%(name)s” is a registered player. Choose another nickname, or sign in if it is you."),
            name=name,
        )
    return name


def _tidy(typed: str) -> str:
    """Drop spare spaces, and the invisible characters that do not shape the letter before them."""
    kept = [""]
    # People type an acute accent for an apostrophe, and normalizing would turn it into a space.
    for char in normalized(typed.replace("´", "’")):
        if _takes_shaper(kept[-1]) if SHAPERS.match(char) else visible(char):
            kept.append(char)
    return " ".join("".join(kept).split())


def _takes_shaper(char: str) -> bool:
    return not char.isascii() and unicodedata.category(char)[0] in "LM" and not SHAPERS.match(char)


def _check_spelling(name: str) -> None:
    if not name:
        raise Refusal(gettext_noop("Type a nickname, so that the others know who you are."))
    if len(name) > names.MAX_LENGTH:
        raise Refusal(gettext_noop("A nickname has up to %(most)d letters. Make it shorter."), most=names.MAX_LENGTH)
    for char in SHAPERS.sub("", name):
        if char not in PUNCTUATION and not names.is_valid(char):
            can_be_seen = char.isprintable() and not names.INVISIBLE.match(char)
            raise Refusal(
                gettext_noop("A nickname cannot have “%(character)s” in it. Take that out."),
                character=char if can_be_seen else f"U+{ord(char):04X}",
            )
    if not name.lstrip(APOSTROPHES)[:1].isalnum():
        raise Refusal(gettext_noop("A nickname must start with a letter or a digit."))


def _appearance(name: str) -> str:
    """Two names have the same appearance when a reader could take one for the other."""
    letters = SHAPERS.sub("", names.fold(name.translate(LOOK_ALIKES)))
    return "".join(char for char in letters if char not in PUNCTUATION + "()")
