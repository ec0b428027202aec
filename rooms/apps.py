from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from games import modes
        from rooms.modes import RaceMode

        modes.register(RaceMode())
        import_module("rooms.receivers")
