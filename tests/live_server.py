"""The site's own server, in a thread of the test process."""

import socket
import threading

from django.test.utils import modify_settings

from puzzlesite.server.application import Application
from puzzlesite.server.serving import Server, configuration


class LiveServer:
    _live_server_modified_settings = modify_settings()  # pytest-django looks for this

    def __enter__(self):
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        started = threading.Event()
        self._server = Server(configuration(lambda: Application(most_sockets=4000)), on_start=started.set)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert started.wait(60)
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join()
