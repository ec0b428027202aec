import threading
import webbrowser
from typing import Any
from urllib.parse import urljoin

from django.core.management.base import CommandParser
from django.urls import reverse

from puzzlesite.classroom import instance
from puzzlesite.classroom.middleware import ClassroomMiddleware
from puzzlesite.management.commands import serve
from puzzlesite.setup.links import new_link


class Command(serve.Command):
    help = "Serve a class from this computer, on its networks, and open the browser."
    how_to_stop = (  # in both languages, like the launcher, whose window this is
        "Keep this window open while your class plays. To stop, close it or press Ctrl-C.\n"
        "上课时请不要关闭这个窗口。要停止网站，关闭窗口或按 Ctrl-C。"
    )

    def add_arguments(self, parser: CommandParser) -> None:
        self.add_port_argument(parser)

    def handle(self, *args: object, **options: Any) -> None:
        with instance.claim() as running:
            if running:
                page = _first_page(running, new_link())
                self.say(f"The site is already running, in another window: {page}")
                webbrowser.open(page)
            else:
                ClassroomMiddleware.enabled = True
                super().handle(host="0.0.0.0", workers=1, **options)

    def on_start(self, url: str, setup_link: str | None) -> None:
        instance.announce(url)
        # With some browsers, `open` does not return until they close.
        threading.Thread(target=webbrowser.open, args=[_first_page(url, setup_link)], daemon=True).start()


def _first_page(url: str, setup_link: str | None) -> str:
    return urljoin(url, setup_link or reverse("classroom:address"))
