from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TrainingConfig(AppConfig):
    name = "training"
    verbose_name = _("Training")

    def ready(self) -> None:
        from games import modes
        from training.ghosts.modes import GhostMode
        from training.retries.modes import RetryMode

        modes.register(RetryMode())
        modes.register(GhostMode())
        import_module("training.receivers")
