from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TrainingConfig(AppConfig):
    name = "training"
    verbose_name = _("Training")

    def ready(self) -> None:
        from games import modes
        from players import downloads
        from training.lessons import progress
        from training.retries.modes import RetryMode

        downloads.SECTIONS["lessons"] = progress.export
        modes.register(RetryMode())
