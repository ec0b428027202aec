from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChallengesConfig(AppConfig):
    name = "challenges"
    verbose_name = _("Challenges")

    def ready(self) -> None:
        from challenges.modes import AttemptMode, PracticeMode
        from games import modes

        modes.register(AttemptMode())
        modes.register(PracticeMode())
        import_module("challenges.receivers")
