"""What a guest may be called in a room."""

from collections.abc import Iterable

from accounts import names
from accounts.models import User
from common.refusal import Refusal, gettext_noop
from common.typed import normalized, visible

GAPS = " " + names.PUNCTUATION
# Cyrillic and Greek letters that look like Latin ones.
TWINS = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁԛԝһΑΒΕΖΗΙΚΜΝΟΡΤΥΧονıɑ", "ABEKMHOPCTYXIJSaeopcyxijsdqwhABEZHIKMNOPTYXovia"
)


def needs_nickname(player: User | None, nicknames: Iterable[str] = ()) -> bool:
    """A private account's name is not for strangers. Any other may be among a room's `nicknames` already."""
    return player is None or player.is_private or _look(player.username) in map(_look, nicknames)


def read_nickname(typed: str, others: Iterable[str]) -> str:
    """Refuses one that could pass for a registered player's name, or for one of the `others` in the room."""
    name = " ".join(normalized(visible(typed)).split())
    if not name:
        raise Refusal(gettext_noop("Type a nickname, so that the others know who you are."))
    if not names.is_valid(name.replace(" ", "_")):
        raise Refusal(
            gettext_noop("A nickname has up to %(most)d letters, digits and spaces. Take out the rest."),
            most=names.MAX_LENGTH,
        )
    if _look(name) in map(_look, others):
        raise Refusal(gettext_noop("Someone in this room is already “%(name)s”. Choose another nickname."), name=name)
    spellings = {names.fold(name.replace(" ", gap)) for gap in ("", *names.PUNCTUATION)} | {_look(name)}
    if User.objects.filter(username_key__in=spellings).exists():
        raise Refusal(
            gettext_noop("“%(name)s” is a registered player. Choose another nickname, or sign in if it is you."),
            name=name,
        )
    return name


def _look(name: str) -> str:
    """What names share when a reader could take one for the other."""
    return "".join(char for char in names.fold(name.translate(TWINS)) if char not in GAPS)
