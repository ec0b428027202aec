"""Spoils a request that works, in one way at a time."""

from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import cycle
from unittest.mock import patch
from urllib.parse import quote, unquote, urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.http import QueryDict
from django.test import TestCase
from django.urls import Resolver404, resolve

from tests.bad_input.values import NASTY, WORST, bad_uploads
from tests.routes import PARAMETER, plain, routes
from tests.sockets import Refused, connect
from tests.support import JSON, Browser, alert

FORM = "application/x-www-form-urlencoded"
CHINESE = {"Accept-Language": "zh-hans"}
READ_EVERYWHERE = {"csrfmiddlewaretoken"}
# Enough for most buttons of a game, a room or a class to get past their forms.
USUAL = {"turn": 0, "guess": "1234", "cell": "0,0", "key": "1", "nickname": "kim", "seat": 1, "reason": "why"}


@contextmanager
def undone(browser):
    """What waits for a commit is done too, before all is rolled back."""
    cookies = deepcopy(browser.cookies)
    block = transaction.atomic()
    block._from_testcase = True  # as Django marks the one around a test, so that a view may still wait in a queue
    with block:
        with TestCase.captureOnCommitCallbacks(execute=True):
            yield
        transaction.set_rollback(True)
    browser.cookies = cookies


@contextmanager
def fields_read():
    """The names that anything looks up in a query or a form meanwhile, so that a new field is swept unasked."""
    names = set()

    def noting(method):
        original = getattr(QueryDict, method)
        return patch.object(QueryDict, method, lambda self, key, *more: names.add(key) or original(self, key, *more))

    with noting("__getitem__"), noting("__contains__"), noting("getlist"):
        yield names


class Sweep:
    def __init__(self):
        self.reached = set()  # the routes whose example worked
        self._swept = set()
        self._stranger = Browser.of("stranger")
        self._headers = cycle([{}, JSON, CHINESE, JSON | CHINESE, JSON])

    def run(self, example):
        route = _route_of(example.path)
        with fields_read() as names:
            self._must_work(example)
        self.reached.add(route)
        self._misuse(example)
        for name in sorted(names | set(example.fields)):
            for value in self._bad_values(route, example, name):
                self.send(example._replace(fields=example.fields | {name: value}))
        if PARAMETER.search(route):
            parts = _parts(route, example.path)
            self._spoil_path(example, route, parts)
            if example.method == "GET":
                self._try_routes_below(example, route, parts)

    def send(self, example, times=1, tail=""):
        with undone(example.browser):
            for _ in range(times):
                try:
                    response = send_example(example, next(self._headers), tail)
                    assert response.status_code < 500
                    assert not response.get("Location", "").startswith(("//", "http"))
                except Exception as error:
                    error.add_note(f"{example[1:]!r:.600}")
                    raise

    def _must_work(self, example):
        with undone(example.browser):
            response = send_example(example, {})
        status = response.status_code
        assert status == example.status if example.status else status < 400, (example, status, alert(response))
        assert "/accounts/login/?next=" not in response.get("Location", ""), example

    def _misuse(self, example):
        """Twice, by someone else, and by the other method."""
        self.send(example, times=2 if example.method == "POST" else 0)
        for browser in (Browser(), self._stranger):
            self.send(example._replace(browser=browser))
        self.send(example._replace(method="GET" if example.method == "POST" else "POST"))
        if example.fields:
            self.send(example._replace(fields={}))
            self.send(example, tail="".join(f"&{name}=%ff%c3" for name in example.fields) + "&\xff\xfe=\x80")

    def _bad_values(self, route, example, name):
        """All of them for a field that an example gives. The worst where it comes again, or is only read."""
        if isinstance(good := example.fields.get(name), tuple):
            return bad_uploads(*good)
        if not self._is_new(name, *([] if name in READ_EVERYWHERE else [route, example.method, *example.fields])):
            return []
        return [*NASTY, [], ["1", "2"]] if good is not None and self._is_new(name, good) else WORST

    def _spoil_path(self, example, route, parts):
        for name in parts:
            if self._is_new(route, name):
                for value in NASTY:
                    path = _fill(route, parts | {name: quote(value, safe="")})
                    if _route_of(unquote(path)) == route:  # most converters take few of them
                        self.send(example._replace(path=path))

    def _try_routes_below(self, example, route, parts):
        """Each button of a game, a room or a class meets each state of it."""
        for below in routes():
            if below.startswith(route) and below != route and set(PARAMETER.findall(below)) <= set(parts):
                for method in ("GET", "POST"):
                    self.send(example._replace(method=method, path=_fill(below, parts), fields=USUAL))

    def _is_new(self, *key):
        new = key not in self._swept
        self._swept.add(key)
        return new


def send_example(example, headers, tail=""):
    browser, method, path, fields, _status = example
    uploads = {name: SimpleUploadedFile(*value) for name, value in fields.items() if isinstance(value, tuple)}
    encoded = urlencode({name: value for name, value in fields.items() if name not in uploads}, doseq=True) + tail
    if method == "POST" and uploads:
        return browser.post(path, fields | uploads, headers=headers)
    if method == "POST":
        return browser.post(path, encoded.encode("latin-1"), FORM, headers=headers)
    if path.endswith("/socket/"):
        return _handshake(browser, f"{path}?{encoded}")
    response = browser.get(f"{path}?{encoded}", headers=headers)
    response.getvalue()  # a download is worked out as it is read
    return response


def _handshake(browser, path):
    try:
        line = connect(browser, path)
    except Refused as refused:
        return refused.response
    line.poll()
    return line.response


def _route_of(path):
    with suppress(Resolver404):
        return "/" + plain(resolve(path).route)


def _parts(route, path):
    names = [PARAMETER.fullmatch(part) for part in route.split("/")]
    return {name[1]: part for name, part in zip(names, path.split("/"), strict=False) if name}


def _fill(route, parts):
    return PARAMETER.sub(lambda match: parts[match[1]], route)
