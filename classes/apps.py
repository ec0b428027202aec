from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ClassesConfig(AppConfig):
    name = "classes"
    verbose_name = _("Classes")

    def ready(self) -> None:
        from accounts import privacy
        from classes import access
        from classes.modes import AssignmentMode
        from classes.services import live
        from games import modes
        from rooms import gates

        modes.register(AssignmentMode())
        privacy.register(access.pupils_known_to)
        gates.register(live.GATE, live.admit)
        import_module("classes.receivers")
