from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from games import registry


class BullsConfig(AppConfig):
    name = "games.bulls"

    def ready(self) -> None:
        from games.bulls.game_type import Bulls
        from games.bulls.lessons.course import LESSONS
        from games.bulls.trainer import BullsTrainer
        from training import registry as training

        registry.register(Bulls())
        reverse_game = training.Link(
            "bulls:reverse",
            _("Reverse game"),
            _("Think of a number, and the site guesses it."),
            home_title=_("Reverse game: let the site guess"),
        )
        training.register(Bulls.key, lessons=LESSONS, trainer=BullsTrainer(), links=[reverse_game])
