"""Making a class, its cards signing in together, and a term's marks."""

import json
import time
from base64 import b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from http.cookiejar import CookieJar
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPRedirectHandler, ProxyHandler, Request, build_opener
from uuid import uuid4

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from benchmarks.inprocess import Caller, Reply, scratch_site
from benchmarks.report import figure, heading, timed
from benchmarks.server import scratch_server
from classes.models import Assignment, AssignmentEntry, Kind, SchoolClass
from classes.services.assignments import MODE
from common.spreadsheets import Sheet, xlsx_response
from games.models import GameSession
from training.registry import UNITS

RUNS = 5
CARDS = 60
PASSWORD = "correct horse 42"


def run() -> None:
    heading(f"Classes, on {connection.vendor}: median of {RUNS}, and its ratio to the same at a tenth of the size")
    with scratch_site():
        teacher = Caller(User.objects.create_user("teacher"))
        _compare("Making a class of 200", partial(_make, teacher, 200), partial(_make, teacher, 20), at_most=2000)
        for form in ("pasted", "XLSX"):
            previews = [partial(teacher.post, "/classes/new/preview/", _list(count, form)) for count in (200, 20)]
            _compare(f"The preview of 200 pupils by 10 columns, {form}", *previews, at_most=1000)
        for unit in UNITS:
            settings = [partial(_set_unit, teacher, unit, pupils) for pupils in (40, 4)]
            _compare(f"The {unit} unit for three classes of 40", *settings, at_most=2000)
        _home_page(teacher)
        large, small = _term(teacher, pupils=200, assignments=100), _term(teacher, pupils=20, assignments=100)
        for part in ("marks/", "marks/?sort=name", "marks.csv", "scores.csv", "marks.xlsx"):
            requests = [partial(teacher.get, url + part) for url in (large, small)]
            _compare(f"{part} for 200 pupils by 100 assignments", *requests, at_most=500)
            for name, request in zip(("  queries", "  queries for 20 pupils"), requests, strict=True):
                with CaptureQueriesContext(connection) as queries:
                    request()
                figure(name, len(queries), "")
        figure("Showing 200 cards for the first time", teacher.get(f"{large}cards/").ms, "ms")
    _sign_ins()


def _compare(name: str, large: Callable[[], Reply], small: Callable[[], Reply], *, at_most: float) -> None:
    large_ms, small_ms = map(median, zip(*((large().ms, small().ms) for _ in range(RUNS)), strict=True))
    figure(name, large_ms, "ms", at_most=at_most)
    figure("  ratio", large_ms / small_ms, "×")


def _names(count: int) -> str:
    return "\n".join(f"Pupil {number}" for number in range(count))


def _list(count: int, form: str) -> dict[str, str]:
    rows = [["Student ID", "Surname", "First name", *(f"Quiz {quiz}" for quiz in range(7))]]
    rows += [[f"{number:04}", f"Varn {number}", "Ida", *"1234567"] for number in range(count)]
    if form == "pasted":
        return {"preview": "on", "pupils": "\n".join("\t".join(row) for row in rows)}
    workbook = xlsx_response("", [Sheet("Pupils", rows[0], rows[1:])])
    return {"preview": "on", "upload": b64encode(workbook.getvalue()).decode()}


def _make(teacher: Caller, count: int) -> Reply:
    return teacher.post("/classes/new/", {"name": f"Class {uuid4()}", "pupils": _names(count)})


def _new_class(teacher: Caller, pupils: int) -> SchoolClass:
    return SchoolClass.objects.get(public_id=_make(teacher, pupils).location.split("/")[2])


def _set_unit(teacher: Caller, unit: str, pupils: int) -> Reply:
    classes = [_new_class(teacher, pupils) for _ in range(3)]
    fields = {"unit": unit, "starts_on": timezone.localdate(), "class": [each.public_id for each in classes]}
    reply = teacher.post(f"{classes[0].get_absolute_url()}units/", fields)
    classes[0].teachers.get().classes_taught.remove(*classes)  # or the runs would reach a teacher's limit of classes
    return reply


def _home_page(teacher: Caller) -> None:
    """A pupil's, in the first week of a unit, beside that of a pupil with a single assignment."""
    with_unit, with_one = _new_class(teacher, 40), _new_class(teacher, 40)
    teacher.post(f"{with_unit.get_absolute_url()}units/", {"unit": "bulls", "starts_on": timezone.localdate()})
    teacher.post(f"{with_one.get_absolute_url()}assign/", {})
    pupils = [Caller(each.pupils.all()[0].player, time.thread_time) for each in (with_unit, with_one)]
    unit_ms, one_ms = map(median, zip(*([pupil.get("/").ms for pupil in pupils] for _ in range(50)), strict=True))
    figure("A pupil's home page with a unit set, in CPU time", unit_ms, "ms")
    figure("  ratio to one with a single assignment", unit_ms / one_ms, "×")


def _term(teacher: Caller, *, pupils: int, assignments: int) -> str:
    """Every mark is for a played puzzle, which costs the most to read. Marks read no board, so none is stored."""
    school_class, rng, now = _new_class(teacher, pupils), Random(1), timezone.now()
    players = list(school_class.pupils.values_list("player", flat=True))
    for number in range(assignments):
        game_key, level = ("bulls", "classic") if number % 2 else ("mines", "beginner")
        assignment = Assignment.objects.create(
            school_class=school_class, kind=Kind.PUZZLE, game_key=game_key, level=level, due_at=now
        )
        games = GameSession.objects.bulk_create(
            GameSession(
                player_id=player,
                game_key=game_key,
                level=level,
                mode=MODE,
                status=rng.choice(["won", "won", "lost"]),
                turn=rng.randint(3, 10),
                elapsed_ms=rng.randint(20_000, 400_000),
                ended_at=now + timedelta(hours=rng.randint(-9, 1)),
            )
            for player in players
        )
        AssignmentEntry.objects.bulk_create(AssignmentEntry(game=game, assignment=assignment) for game in games)
    return school_class.get_absolute_url()


class Browser(HTTPRedirectHandler):
    """A visitor to a real server, who has loaded a form and follows redirects."""

    redirected_at = 0.0

    def __init__(self, url: str) -> None:
        self.cookies = CookieJar()
        self.url, self.opener = url, build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies), self)
        self.open("/card/")

    @property
    def token(self) -> str | None:
        """It changes at each sign-in."""
        return next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")

    def redirect_request(self, *args: Any) -> Request | None:
        self.redirected_at = time.perf_counter()
        return super().redirect_request(*args)

    def open(self, path: str, **fields: str) -> tuple[str, bytes]:
        """Returns the path that the redirects end at, and that page."""
        form = urlencode({"csrfmiddlewaretoken": self.token, **fields}).encode() if fields else None
        with self.opener.open(self.url + path, form, timeout=60) as response:
            return response.url.removeprefix(self.url), response.read()


def _sign_ins() -> None:
    with scratch_server() as server, ThreadPoolExecutor(CARDS) as pool:
        teacher = Browser(server.url)
        teacher.open("/accounts/register/", username="teacher", password1=PASSWORD, password2=PASSWORD)
        path, _page = teacher.open("/classes/new/", name="Tigers", pupils=_names(CARDS))
        cards = json.loads(teacher.open(f"{path}cards.json")[1])["cards"]

        def sign_in(browser: Browser, card: dict[str, str]) -> None:
            if card["name"].encode() not in browser.open("/classes/sign-in/", code=card["code"])[1]:
                raise RuntimeError(f"{card['name']} was not signed in.")

        def together() -> tuple[float, float]:
            browsers = [Browser(server.url) for _ in cards]
            start = time.perf_counter()
            at_home = timed(lambda: list(pool.map(sign_in, browsers, cards)))
            return (max(browser.redirected_at for browser in browsers) - start) * 1000, at_home

        signed_in, by_card = map(median, zip(*(together() for _ in range(RUNS)), strict=True))
        one = partial(Browser(server.url).open, "/accounts/login/", username="teacher", password=PASSWORD)
        figure(f"{CARDS} cards at once, until the last is signed in", signed_in, "ms", at_most=2000)
        figure("  until the last has its home page", by_card, "ms", at_most=2000)
        figure("  ratio to one sign-in by password", by_card / timed(one), "×")
