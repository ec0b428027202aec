from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RoomsConfig(AppConfig):
    name = "rooms"
    verbose_name = _("Rooms")

    def ready(self) -> None:
        from games import modes
        from players import downloads
        from rooms import results
        from rooms.modes import Duel, Race

        modes.register(Race())
        modes.register(Duel())
        downloads.SECTIONS.update(rooms=results.seats_download, room_ranks=results.ranks_download)
        import_module("rooms.receivers")
