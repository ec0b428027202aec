from django.apps import AppConfig

from games import registry


class CoinConfig(AppConfig):
    name = "tests.games.coin"

    def ready(self):
        from tests.games.coin.game_type import Coin

        registry.register(Coin())
