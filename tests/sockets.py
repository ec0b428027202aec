"""Sockets without a server: each call runs to its end in the test's own thread and transaction."""

import json

from django.core.serializers.json import DjangoJSONEncoder

from common.sockets import CONNECTION_KEY, Accepted, close_expired


class Refused(Exception):
    def __init__(self, response):
        super().__init__(response.status_code)
        self.status, self.response = response.status_code, response


class OpenSocket:
    """The browser's end. `sent` is all that the server has sent, and `socket` is the server's end."""

    def __init__(self):
        self.sent = []
        self.close_code = None

    @property
    def closed(self):
        return self.close_code is not None

    def ask(self, message):
        """The last thing that the server sent in answer, if anything."""
        assert self.close_code is None
        before = len(self.sent)
        close_expired([self.socket])
        if (reply := self.socket.handle(_as_json(message))) is not None:
            self.send(reply)
        return self.sent[-1] if len(self.sent) > before else None

    def poll(self, *others):
        """What the server does on its timers, for this socket and the others."""
        kind, ends = type(self.socket), [self, *others]
        close_expired([end.socket for end in ends])
        if sockets := [end.socket for end in ends if end.close_code is None]:
            kind.poll(sockets)

    def send(self, message):
        if self.close_code is None:
            self.sent.append(_as_json(message))

    def close(self, code):
        self.close_code = self.close_code or code


def connect(browser, path, origin="http://testserver", **headers):
    end = OpenSocket()
    response = browser.get(
        path, headers={"Origin": origin, "Accept": "application/json", **headers}, **{CONNECTION_KEY: end}
    )
    if not isinstance(response, Accepted):
        raise Refused(response)
    end.response, end.socket = response, response.socket
    return end


def _as_json(message):
    return json.loads(json.dumps(message, cls=DjangoJSONEncoder))
