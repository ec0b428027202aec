"""Path converters that let only well-formed values reach the database."""

from django.urls import register_converter
from django.urls.converters import StringConverter

from games.models import PUBLIC_ID_LENGTH
from games.protocol import AnyGameType
from games.registry import GAME_TYPES


class PublicId(StringConverter):
    regex = f"[a-z]{{{PUBLIC_ID_LENGTH}}}"


class GameKey:
    regex = "[a-z]+"

    def to_python(self, value: str) -> AnyGameType:
        if value not in GAME_TYPES:
            raise ValueError(value)  # so that the next route is tried
        return GAME_TYPES[value]

    def to_url(self, value: AnyGameType | str) -> str:
        return value if isinstance(value, str) else value.key


register_converter(PublicId, "id")
register_converter(GameKey, "game")
