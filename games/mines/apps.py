from django.apps import AppConfig

from games import registry


class MinesConfig(AppConfig):
    name = "games.mines"

    def ready(self) -> None:
        from games import modes
        from games.mines.game_type import Mines
        from games.mines.importing import Imported

        registry.register(Mines())
        modes.register(Imported())
