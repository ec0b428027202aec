from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from games import registry


class MinesConfig(AppConfig):
    name = "games.mines"

    def ready(self) -> None:
        from games import modes
        from games.mines.game_type import Mines
        from games.mines.ghosts import MinesGhosts
        from games.mines.imports import Imported
        from games.mines.path import LESSONS, PATH
        from games.mines.trainer import MinesTrainer
        from games.mines.unit import UNIT
        from training import registry as training
        from training.ghosts.protocol import GHOSTS

        registry.register(Mines())
        GHOSTS[Mines.key] = MinesGhosts()
        modes.register(Imported())
        training.register(
            Mines.key,
            lessons=LESSONS,
            trainer=MinesTrainer(),
            path=PATH,
            unit=UNIT,
            links=[
                training.Link("mines:analysis", _("Analysis board")),
                training.Link("mines:replays", _("Import replays")),
            ],
        )
