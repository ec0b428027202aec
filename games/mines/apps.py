from django.apps import AppConfig

from games import registry


class MinesConfig(AppConfig):
    name = "games.mines"

    def ready(self) -> None:
        from games.mines.game_type import Mines

        registry.register(Mines())
