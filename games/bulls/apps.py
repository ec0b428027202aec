from django.apps import AppConfig

from games import registry


class BullsConfig(AppConfig):
    name = "games.bulls"

    def ready(self) -> None:
        from games.bulls.game_type import Bulls

        registry.register(Bulls())
