from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from games import modes
        from players.downloads import SECTIONS
        from rooms import downloads
        from rooms.modes import Duel, Race

        modes.register(Race())
        modes.register(Duel())
        SECTIONS.update(rooms=downloads.seats_of, room_ranks=downloads.ranks_of)
        import_module("rooms.receivers")
