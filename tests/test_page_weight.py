"""A game's page stays light in every mode, with all that it makes a browser fetch."""

import gzip
import posixpath
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.utils import timezone

from games.models import GameSession
from games.registry import GAME_TYPES
from rooms.models import COUNTDOWN
from tests.classes.support import assign, make_class, play, pupils_of
from tests.rooms.support import act, game_of, join, open_room

LIMIT = 60_000
CONNECTIONS = 6  # A browser fetches this many files from a site at once.
ON_EVERY_PAGE = {"css/site.css", "js/site.js", "favicon.svg"}
FOR_A_HOME_SCREEN = "icon-192.png"  # A browser fetches it only when the site is added to one.
LEVELS = {"bulls": "expert", "mines": "expert"}
FIRST_MOVES = {"bulls": {"guess": "012345"}, "mines": {"cell": "8,8", "action": "open"}}
EACH_GAME = pytest.mark.parametrize("key", LEVELS)


def named_in(html):
    return [name for name in re.findall(r'"/static/([^"]+)"', html) if name != FOR_A_HOME_SCREEN]


def files_of(html):
    """Its styles, scripts and icons, and the pictures that those draw."""
    waiting, found = named_in(html), {}
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = Path(finders.find(name)).read_text()
            named = re.findall(r'url\("([^"#]+)"\)', found[name])
            waiting += [posixpath.normpath(posixpath.join(posixpath.dirname(name), each)) for each in named]
    return found


def weight(browser, game):
    page = browser.see(game)
    assert 'id="game"' in page.text
    assert len(set(named_in(page.text)) - ON_EVERY_PAGE) <= CONNECTIONS
    return sum(len(gzip.compress(each.encode())) for each in [page.text, *files_of(page.text).values()])


def test_every_game_is_weighed_with_its_imports_and_pictures(ada):
    assert set(LEVELS) == set(GAME_TYPES)
    game = ada.start("mines", "expert")
    ada.act(game, "hint")
    files = files_of(ada.see(game).text)
    assert "new WebSocket" in files["games/mines/play.js"]
    assert {"css/site.css", "games/mines/tick.svg"} < set(files)


@EACH_GAME
def test_alone_with_a_hint_at_the_end_and_tried_again(guest, key):
    game = guest.start(key, LEVELS[key])
    guest.move(game, **FIRST_MOVES[key])
    guest.act(game, "hint")
    assert weight(guest, game) < LIMIT
    guest.act(game, "give-up")
    assert weight(guest, game) < LIMIT
    retry = guest.reach(GameSession, f"/games/{game.public_id}/retry/", {"turn": 1})
    assert weight(guest, retry) < LIMIT


def test_the_largest_board(ada):
    game = ada.start("mines", rows=50, cols=50, mines=500)
    assert weight(ada, ada.lose(game)) < LIMIT


@EACH_GAME
def test_a_challenge(ada, bo, key):
    game = bo.attempt(ada.challenge(key, LEVELS[key]))
    assert weight(bo, game) < LIMIT
    assert weight(bo, bo.lose(game)) < LIMIT


@EACH_GAME
def test_an_assignment(ada, key):
    school_class = make_class(ada)
    pupil = pupils_of(school_class)[0]
    assert weight(pupil, play(pupil, assign(ada, school_class, game=key, level=LEVELS[key]))) < LIMIT


@EACH_GAME
def test_a_race(ada, time_machine, key):
    room = open_room(ada, "race", key, level=LEVELS[key])
    racers = [join(room, f"player{number}") for number in range(8)]
    act(ada, room, "start")
    time_machine.move_to(timezone.now() + COUNTDOWN)
    assert weight(racers[0], game_of(racers[0], room)) < LIMIT


def test_a_duel(ada, bo, time_machine):
    room = open_room(ada, "duel")
    act(bo, room, "join")
    act(ada, room, "ready", secret="1234"), act(bo, room, "ready", secret="5678")
    time_machine.move_to(timezone.now() + COUNTDOWN)
    assert weight(ada, game_of(ada, room)) < LIMIT
