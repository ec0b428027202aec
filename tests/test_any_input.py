"""No input to any route gives a 500."""

import re
import unicodedata
from copy import deepcopy
from random import Random
from urllib.parse import quote

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import URLResolver, get_resolver

from tests.classes.support import assign, at, make_class, pupils_of
from tests.rooms.support import open_room
from tests.support import JSON, Browser
from tests.training.support import start_drill

NASTY = ["", " ", "\0", "a\0b", "-1", "0", "9" * 25, "9" * 5000, "1e999", "nan", "²", "١٢", "💣", "<b>", "%s", "'\"\\"]
NASTY += ["\r\nX: y", "../..", "//example.org", "http://[", "x" * 3000, "0001-01-01T00:00+23:00", "9999-12-31T23:59"]
FIELDS = {
    "turn": ["0", "1"],
    "guess": ["1234", "5678"],
    "cell": ["0,0", "1,2", "49,49"],
    "action": ["open", "flag", "delete_selected"],
    "key": ["1", "back"],
    "note": ["1x"],
    "level": ["custom", "easy", "beginner"],
    "length": ["1", "4", "10"],
    "max_guesses": ["1", "100"],
    "secret": ["1234"],
    "rows": ["2", "9"],
    "cols": ["2", "9"],
    "mines": ["1", "3"],
    "layout": ["*.\n..", "**\n*."],
    "title": ["班"],
    "closes_at": [""],
    "answers": ["0A1B", "4A0B", "0A0B,0A0B"],
    "answer": ["1a"],
    "pattern": ["", "count", "1-1"],
    "step": ["0", "1"],
    "page": ["1", "2"],
    "by": ["rate", "speed"],
    "sort": ["time", "ioe"],
    "no_flags": ["on"],
    "period": ["week"],
    "game": ["bulls"],
    "result": ["won"],
    "language": ["zh-hans"],
    "next": ["/"],
    "email": ["a@example.org"],
    "reason": ["why"],
    "q": ["ada"],
    "o": ["1"],
    "p": ["1"],
    "format": ["race", "duel"],
    "code": ["k7m pq2"],
    "nickname": ["mia"],
    **{name: ["on"] for name in ("watch_only", "undo", "not_me", "screen")},
    **{name: ["1", "2"] for name in ("minutes", "round", "seat")},
    **{name: ["1", "2"] for name in ("position", "hint", "digit")},
    **{name: ["0,0", "1A0B", "123"] for name in ("tried", "score")},
    "kind": ["puzzle", "lesson", "drills"],
    "lesson": ["places"],
    "due_at": [""],
    "pupils": ["Mia\n李明", "ID,Name\n1,"],
    **{name: ["1", "2"] for name in ("count", "pupil", "accept", "name-1", "number-1")},
    **{name: ["on"] for name in ("different", "to_teach", "allow", "reopen", "all", "withdraw")},
    "_selected_action": ["1"],
    **{name: ["ada"] for name in ("username", "name", "replacing", "warned_of", "message", "form_id")},
    **{name: ["a fine password"] for name in ("password", "password1", "password2", "old_password", "new_password1")},
    **{
        name: ["on"]
        for name in ("leading_zero", "strict", "no_guess", "challenge", "allow_guests", "choosing", "mistakes")
    },
}
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", str(pattern.pattern)).strip("^$")
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


@pytest.fixture
def world(ada, bo, guest, route):
    """Visitors, and for each kind of path parameter values that lead somewhere."""
    challenge = ada.challenge("mines", "beginner", allow_guests="on")
    games = [bo.lose(bo.attempt(challenge)), bo.start("bulls", "easy"), guest.start("mines", "beginner")]
    games += [ada.start("bulls", "classic"), ada.start("mines", layout="*..\n..*")]
    games += [ada.win(ada.start("bulls", "easy")), ada.lose(ada.start("mines", "beginner"))]
    rooms = [open_room(ada, room_format) for room_format in ("race", "duel")] if "rooms/" in route else []
    drills = [start_drill(ada, "bulls"), start_drill(ada, "mines")] if "drills/" in route else []
    admin = Browser.of("admin", is_staff=True, is_superuser=True)
    keys = [str(each.pk) for each in (games[0], games[3], bo.player, challenge)]
    values = {
        "public_id": [each.public_id for each in (*games, challenge, *drills)],
        "game": ["bulls", "mines"],
        "name": ["easy", "beginner"],
        "username": ["ada", "bo"],
        "code": [room.code for room in rooms] or keys,
        "slug": ["1-1", "guessing", "answers", "ruling-out", "probes"],
        "app_label": ["games"],
    }
    if route.startswith(("/classes/<", "/assignments/")):
        school_class = make_class(ada)
        work = [assign(ada, school_class), assign(ada, school_class, "drills", count=1)]
        pupil = pupils_of(school_class)[0]
        values |= {
            "public_id": [each.public_id for each in (work if "assignments" in route else [school_class])],
            "pupil_id": [str(pupil.pupil.pk)],
            "code": [ada.post(at(school_class, "live/")).url.split("/")[2]],
        }
        return [ada, ada, pupil], admin, lambda name: values.get(name, keys)
    return [ada, ada, guest], admin, lambda name: values.get(name, keys)


def fields(rng):
    spoil, keep = rng.choice([0, 0.1, 0.5]), rng.choice([0.3, 0.9, 1])
    chosen = [(name, rng.choice([1, 1, 1, 2])) for name in FIELDS if rng.random() < keep]
    return [(name, rng.choice(NASTY if rng.random() < spoil else FIELDS[name])) for name, n in chosen for _ in range(n)]


def request(browser, rng, path):
    pairs, headers = fields(rng), rng.choice([{}, JSON])
    encoded = "&".join(f"{name}={quote(value) if rng.random() < 0.97 else '%ff%c3'}" for name, value in pairs)
    match rng.randrange(5):
        case 0 | 1:
            return browser.get(f"{path}?{encoded}", headers=headers)
        case 2:
            upload = SimpleUploadedFile(rng.choice(["a.mbf", "a.txt", "a.evf"]), rng.randbytes(rng.randrange(9)))
            return browser.post(
                path, dict(pairs) | {rng.choice(["layout_file", "pupils_file", "replay_file"]): upload}, headers=headers
            )
        case _:
            body = encoded.encode() + rng.choice([b"", b"", b"&\xff\xfe=\x80"])
            return browser.post(path, body, "application/x-www-form-urlencoded", headers=headers)


@pytest.mark.parametrize("route", sorted(set(routes())))
def test_no_input_gives_a_500(world, settings, route):
    settings.EMAIL_HOST = "localhost"  # opens the reset form; under test no mail leaves
    visitors, admin, values = world
    rng = Random(route)

    def parameter(match):
        return quote(rng.choice(NASTY if rng.random() < 0.25 else values(match[1])), safe="")

    for _ in range(20 if route.startswith("/admin/") else 60):
        browser = admin if route.startswith("/admin/") else rng.choice(visitors)
        cookies = deepcopy(browser.cookies)  # the request may sign it out
        with transaction.atomic():
            response = request(browser, rng, PARAMETER.sub(parameter, route))
            assert response.status_code < 500
            assert not response.get("Location", "").startswith(("//", "http"))
            transaction.set_rollback(True)
        browser.cookies = cookies


@pytest.mark.parametrize("route", ["/", "/rooms/", "/drills/", "/classes/<", "/assignments/"])
def test_no_long_input_is_normalized(world, monkeypatch, route):
    """A long run of accents would take seconds, with the whole process stopped."""
    visitors, admin, values = world
    long, normalize, lengths = "a" + "\u0301\u0316" * 1100, unicodedata.normalize, []
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    form = dict.fromkeys([*FIELDS, "code", "nickname", "pupils"], long) | {"length": "4", "next": f"//{long}"}
    for each in {each for each in routes() if each.startswith(route) and not re.match("/admin/.*<", each)}:
        browser = admin if each.startswith("/admin/") else visitors[0]
        cookies = deepcopy(browser.cookies)
        with transaction.atomic():
            browser.get(PARAMETER.sub(long, each))
            path = PARAMETER.sub(lambda match: values(match[1])[0], each)
            browser.get(path, form)
            browser.post(path, form)
            transaction.set_rollback(True)
        browser.cookies = cookies
    assert max(lengths, default=0) < len(long)


def as_sent(value):
    """WSGI hands a header's bytes over as Latin-1."""
    return value.encode().decode("latin-1")


@pytest.mark.parametrize(
    "cookie",
    [pytest.param(settings.SESSION_COOKIE_NAME, id="session"), "sessionid", "csrftoken", "django_language", "messages"],
)
def test_no_cookie_gives_a_500(guest, cookie):
    for value in NASTY:
        guest.cookies[cookie] = as_sent(value) + "x" * 8  # Django looks up no shorter session key
        assert guest.get("/").status_code == 200


@pytest.mark.parametrize(
    "header", ["Accept", "Accept-Encoding", "Accept-Language", "Host", "Origin", "Referer", "User-Agent", "X-CSRFToken"]
)
def test_no_header_gives_a_500(db, header):
    browser = Browser(enforce_csrf_checks=True)
    token = browser.get("/accounts/login/").cookies["csrftoken"].value
    form = {"csrfmiddlewaretoken": token, "username": "nobody", "password": "wrong", "language": "en"}
    for value in filter(str.isprintable, NASTY):  # the server refuses a control character before Django sees it
        for path in ("/accounts/login/", "/language/"):
            assert browser.post(path, form, headers={header: as_sent(value)}).status_code < 500
