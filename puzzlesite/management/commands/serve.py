import logging
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandParser
from django.db import connection

from accounts.models import User
from common.background import Background
from puzzlesite import data_folder, database
from puzzlesite.environment import SetupError
from puzzlesite.housekeeping import clear_old
from puzzlesite.server import network
from puzzlesite.server.serving import serve
from training.insights.services import study_outdated_later

logger = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 3600
MOST_WORKERS = 32


class Command(BaseCommand):
    help = "Set the site up if need be, and serve it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other computers in (default: %(default)s)"
        )
        parser.add_argument("--port", default=8000, type=int, help="0 takes any free port (default: %(default)s)")
        parser.add_argument("--workers", default=1, type=int, help="processes that serve (default: %(default)s)")

    def handle(self, *args: object, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MOST_WORKERS:
            raise SetupError(f"Give --workers a number from 1 to {MOST_WORKERS}: one for each core is enough.")
        listener = network.listen(host, port)  # this comes first, so a start on a taken port changes nothing
        database.migrate()
        with data_folder.locked(settings.DATA_DIR), data_folder.writing_to(settings.DATA_DIR):
            call_command("collectstatic", interactive=False, verbosity=0)
        greeting = _greeting(listener)
        connection.close()

        def on_start() -> None:
            self._say("\n".join(greeting))
            threading.Thread(target=_run_housekeeping, name="housekeeping", daemon=True).start()

        serve(listener, workers, on_start)
        with suppress(BrokenPipeError):  # whoever read the output may have gone first
            self._say("Stopped.")

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _greeting(listener: socket.socket) -> list[str]:
    lines = [f"Serving at {network.own_url(listener)}"]
    if settings.PUBLIC_URL:
        lines = [f"Serving at {settings.PUBLIC_URL} (listening on {network.own_url(listener)})"]
    elif network.on_every_network(listener):
        shared = " or ".join(network.lan_urls(listener.getsockname()[1])) or "this machine is on none yet"
        lines.append(f"Share with your network: {shared}")
    lines.append(f"Data folder: {settings.DATA_DIR}")
    if not User.objects.filter(is_superuser=True).exists():
        lines.append(f"To make an administrator, run: {_program()} createsuperuser")
    return [*lines, "Press Ctrl-C to stop."]


def _program() -> str:
    """The command as the host can type it again."""
    return f"{sys.executable} {sys.argv[0]}" if Path(sys.argv[0]).suffix == ".py" else sys.argv[0]


def _run_housekeeping() -> None:
    Background.enabled = True  # with several workers, this process is their supervisor and serves no page
    while True:
        try:
            study_outdated_later()
            clear_old()
        except Exception:
            logger.exception("Housekeeping failed, and will be tried again in an hour")
        finally:
            connection.close()
        time.sleep(HOUSEKEEPING_SECONDS)
