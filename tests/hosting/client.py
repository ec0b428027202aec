"""A small browser for real servers: it keeps cookies, sends the CSRF token, and follows no redirect."""

import json
import socket
from dataclasses import dataclass
from email.message import Message
from http.client import HTTPConnection, HTTPSConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from websockets import ConnectionClosed
from websockets.sync.client import connect

PASSWORD = "correct horse 42"
JSON = {"Accept": "application/json"}
TIMEOUT = 60


@dataclass
class Reply:
    status: int
    headers: Message
    content: bytes

    @property
    def text(self):
        return self.content.decode()

    @property
    def location(self):
        return self.headers["Location"]

    def json(self):
        return json.loads(self.content)


class Socket:
    def __init__(self, connection):
        self.connection = connection.__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.connection.close()

    def send(self, message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(TIMEOUT))

    def ask(self, message):
        self.send(message)
        return self.receive()

    def send_move(self, game, number, move, turn=0, sender="page"):
        self.send({"game": game.split("/")[2], "sender": sender, "number": number, "turn": turn, "moves": [move]})

    def move(self, *details, **options):
        self.send_move(*details, **options)
        return self.receive()

    def close_code(self):
        """Waits for the server to close the socket, with nothing more to say."""
        try:
            raise AssertionError(self.receive())
        except ConnectionClosed:
            return self.connection.close_code


class Client:
    """Paths are relative to the site's `url`. It connects to `via`, which stands in for DNS. Threads may share one."""

    def __init__(self, url, via=None, headers=None, source="127.0.0.1", tls=None):
        self.url = urlsplit(url.rstrip("/"))
        self.via = via or self.url
        self.headers = {"Host": self.url.netloc, **(headers or {})}
        self.source, self.tls = source, tls
        self.cookies = {}

    def connect(self):
        options = {"timeout": TIMEOUT, "source_address": (self.source, 0)}
        if self.tls:
            return HTTPSConnection(self.via.hostname, self.via.port, context=self.tls, **options)
        return HTTPConnection(self.via.hostname, self.via.port, **options)

    def headers_for(self, method):
        cookies = dict(self.cookies)
        headers = {"Cookie": "; ".join(f"{name}={cookie.coded_value}" for name, cookie in cookies.items())}
        if method == "POST":
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Origin"] = f"{self.url.scheme}://{self.url.netloc}"
            headers["X-CSRFToken"] = cookies["csrftoken"].value if "csrftoken" in cookies else ""
        return headers | self.headers

    def request(self, method, path, body=None, headers=None):
        connection = self.connect()
        try:
            connection.request(method, self.url.path + path, body, self.headers_for(method) | (headers or {}))
            response = connection.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        finally:
            connection.close()
        for line in reply.headers.get_all("Set-Cookie", []):
            for name, cookie in SimpleCookie(line).items():
                if cookie["max-age"] == "0":
                    self.cookies.pop(name, None)
                else:
                    self.cookies[name] = cookie
        return reply

    def socket(self, path="/games/socket/", origin=None):
        line = socket.create_connection((self.via.hostname, self.via.port), TIMEOUT, (self.source, 0))
        line.settimeout(None)
        return Socket(
            connect(
                f"{'wss' if self.tls else 'ws'}://{self.url.netloc}{self.url.path}{path}",
                sock=line,
                ssl=self.tls,
                origin=origin or f"{self.url.scheme}://{self.url.netloc}",
                additional_headers={name: value for name, value in self.headers_for("GET").items() if name != "Host"},
                open_timeout=TIMEOUT,
                max_queue=None,
                ping_interval=None,  # a browser sends none
            )
        )

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, fields=None, headers=None):
        if "csrftoken" not in self.cookies:
            self.get("/accounts/login/")
        return self.request("POST", path, urlencode(fields or {}, doseq=True), headers)

    def submit(self, path, **fields):
        """Post a form that must be accepted; the path that it redirects to."""
        reply = self.post(path, fields)
        assert reply.status == 302, (reply.status, reply.text)
        assert reply.location.startswith(self.url.path + "/")
        return reply.location.removeprefix(self.url.path)

    def register(self, username):
        self.submit("/accounts/register/", username=username, password1=PASSWORD, password2=PASSWORD)
        return self

    def sign_in(self, username, password=PASSWORD):
        self.submit("/accounts/login/", username=username, password=password)
        return self

    def start(self, game, level="custom", **fields):
        """The new game's path, which the other methods take."""
        return self.submit(f"/{game}/new/", level=level, **fields)

    def move(self, game, turn, **fields):
        return self.post(f"{game}move/", {"turn": turn, **fields}, JSON)

    def export(self, game):
        reply = self.get(f"{game}export.json")
        assert reply.status == 200, (reply.status, reply.text)
        return reply.json()

    def play(self, level="easy"):
        """Play a ranked game of Bulls & Cows to its end: one guess, then give up."""
        game = self.start("bulls", level)
        assert self.move(game, 0, guess="123456"[: self.export(game)["length"]]).status == 200
        self.submit(f"{game}give-up/")
        return game
