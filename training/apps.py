from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TrainingConfig(AppConfig):
    name = "training"
    verbose_name = _("Training")

    def ready(self) -> None:
        from games import modes
        from players import downloads
        from training.drills import exports
        from training.lessons import progress
        from training.retries import services as retries
        from training.retries.modes import RetryMode

        downloads.SECTIONS.update(
            lessons=progress.export,
            retries=retries.export,
            ratings=exports.ratings_of,
            drills=exports.drills_of,
            mistakes=exports.mistakes_of,
            verdicts=exports.verdicts_of,
        )
        modes.register(RetryMode())
        import_module("training.receivers")
