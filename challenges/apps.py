from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChallengesConfig(AppConfig):
    name = "challenges"
    verbose_name = _("Challenges")

    def ready(self) -> None:
        from challenges.modes import Attempt, Practice
        from games import modes

        modes.register(Attempt())
        modes.register(Practice())
        import_module("challenges.receivers")
