from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from games import registry


class BullsConfig(AppConfig):
    name = "games.bulls"

    def ready(self) -> None:
        from games import modes
        from games.bulls.duel.format import DUEL
        from games.bulls.duel.mode import DuelMode
        from games.bulls.game_type import Bulls
        from games.bulls.ghosts import BullsGhosts
        from games.bulls.lessons.course import LESSONS
        from games.bulls.path import PATH
        from games.bulls.trainer import BullsTrainer
        from games.bulls.unit import UNIT
        from rooms import formats
        from training import registry as training
        from training.ghosts.protocol import GHOSTS

        registry.register(Bulls())
        GHOSTS[Bulls.key] = BullsGhosts()
        formats.register(DUEL)
        modes.register(DuelMode())
        links = [
            training.Link("bulls:analysis", _("Analysis board")),
            training.Link("bulls:reverse", _("Reverse game")),
        ]
        training.register(Bulls.key, lessons=LESSONS, trainer=BullsTrainer(), path=PATH, links=links, unit=UNIT)
