"""The site's game types, in the order of INSTALLED_APPS. Each app registers its own in `ready()`."""

from games.protocol import AnyGameType

GAME_TYPES: dict[str, AnyGameType] = {}


def register(game_type: AnyGameType) -> None:
    GAME_TYPES[game_type.key] = game_type
