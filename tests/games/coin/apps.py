from django.apps import AppConfig

from games import registry


class CoinConfig(AppConfig):
    name = "tests.games.coin"

    def ready(self):
        from tests.games.coin.game_type import Coin
        from tests.games.coin.training import LESSONS, CoinTrainer
        from training import registry as training

        registry.register(Coin())
        training.register(Coin.key, lessons=LESSONS, trainer=CoinTrainer())
