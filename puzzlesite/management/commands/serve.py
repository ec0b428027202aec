import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from common.background import Background
from puzzlesite import data_folder, database
from puzzlesite.backup import daily
from puzzlesite.environment import SetupError
from puzzlesite.housekeeping import clear_old
from puzzlesite.server import network
from puzzlesite.server.serving import serve
from puzzlesite.setup.links import new_link
from puzzlesite.storage import collect_static_files
from training.insights.services import study_outdated_later

logger = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 3600
BACKUP_LOOK_SECONDS = 60  # one long sleep would not count the hours for which a laptop's lid was shut
RETRY_SECONDS = 15 * 60
MOST_WORKERS = 32


class Command(BaseCommand):
    help = "Set the site up if need be, and serve it."
    how_to_stop = "Press Ctrl-C to stop."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets other computers in (default: %(default)s)"
        )
        self.add_port_argument(parser)
        parser.add_argument("--workers", default=1, type=int, help="processes that serve (default: %(default)s)")

    def add_port_argument(self, parser: CommandParser) -> None:
        parser.add_argument("--port", default=8000, type=int, help="0 takes any free port (default: %(default)s)")

    def handle(self, *args: object, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MOST_WORKERS:
            raise SetupError(f"Give --workers a number from 1 to {MOST_WORKERS}: one for each core is enough.")
        listener = network.listen(host, port)  # this comes first, so a start on a taken port changes nothing
        database.migrate()
        with data_folder.locked(settings.DATA_DIR), data_folder.writing_to(settings.DATA_DIR):
            collect_static_files()
        url, setup_link = str(settings.PUBLIC_URL or network.own_url(listener)), new_link()
        greeting = _greeting(listener)
        if setup_link:
            greeting.append(f"To set the site up, open this link, and keep it to yourself: {urljoin(url, setup_link)}")
        connection.close()

        def on_start() -> None:
            self.on_start(url, setup_link)
            self.say("\n".join([*greeting, self.how_to_stop]))
            Background.enabled = True  # with several workers, this process is their supervisor and serves no page
            _start_repeating("Housekeeping", _keep_house, HOUSEKEEPING_SECONDS)
            if settings.BACKUPS_KEPT:
                _start_repeating("The daily backup", daily.back_up_if_due, BACKUP_LOOK_SECONDS)

        serve(listener, workers, on_start)
        with suppress(OSError):  # the window may have closed, or whoever read the output may have gone
            self.say("Stopped.")

    def on_start(self, url: str, setup_link: str | None) -> None:
        """For `classroom`, which has more to do once the site answers."""

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _greeting(listener: socket.socket) -> list[str]:
    lines = [f"Serving at {network.own_url(listener)}"]
    if settings.PUBLIC_URL:
        lines = [f"Serving at {settings.PUBLIC_URL} (listening on {network.own_url(listener)})"]
    elif network.on_every_network(listener):
        shared = " or ".join(network.lan_urls(listener.getsockname()[1])) or "this machine is on none yet"
        lines.append(f"Share with your network: {shared}")
    return [*lines, f"Data folder: {settings.DATA_DIR}"]


def _keep_house() -> None:
    study_outdated_later()
    clear_old()


def _start_repeating(name: str, job: Callable[[], None], seconds: int) -> None:
    def repeat() -> None:
        while True:
            pause = RETRY_SECONDS
            try:
                job()
                pause = seconds
            except CommandError as error:
                logger.error("%s failed, and will be tried again. %s", name, error)
            except Exception:
                logger.exception("%s failed, and will be tried again", name)
            finally:
                connection.close()
            time.sleep(pause)

    threading.Thread(target=repeat, name=name, daemon=True).start()
