"""A ban, a new name or a deletion reaches every page that shows the player."""

import re
from html import unescape

import pytest

from games.models import GameSession
from tests.moderation.support import classic_win, do
from tests.rooms import support as rooms

LINK = re.compile(r'href="(/(?:players|games|challenges|rooms|classes|assignments)/[^"#?]*)')


@pytest.fixture
def pages(ada, bo, clock):
    """Ada plays everything, and Bo beside her. These are the pages from which his links are followed."""
    ghost = classic_win(ada)
    race = bo.reach(GameSession, f"/games/{ghost.public_id}/race/")
    made = ada.challenge("bulls", "classic")
    for player in (ada, bo):
        player.win(player.attempt(made))
        daily = player.win(player.reach(GameSession, "/daily/bulls/")).entry.challenge
    room, questions = rooms.open_room(ada, level="easy"), rooms.open_room(ada, "questions")
    rooms.act(ada, room, "name", name="Club")
    for each in (room, questions):
        rooms.act(bo, each, "join")
        clock.start(ada, each)
    for player in (ada, bo):
        rooms.solve(player, rooms.game_of(player, room))
        rooms.reply(player, questions, right=True)
    shared = [each.get_absolute_url() for each in (race, made, daily, room, questions)]
    of_room = [f"/rooms/{room.code}/{part}" for part in ("screen/", "state.json", "live.json")]
    return [
        "/",
        "/daily/",
        "/rooms/",
        "/leaderboard/bulls/classic/",
        "/players/?name=a",
        "/players/bo/",
        *shared,
        *of_room,
    ]


def naming(name, browser, pages):
    """The pages that show the name, among these and all that they lead to."""
    seen, waiting = {}, list(pages)
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen[path] = page = browser.get(path, follow=True)
            waiting += [] if page.streaming else map(unescape, LINK.findall(page.text))
    return {path for path, page in seen.items() if not page.streaming and re.search(rf"\b{name}\b", page.text)}


def test_no_page_keeps_the_name(mod, ada, bo, pages):
    assert len(naming("ada", bo, pages)) > 10
    do(mod, "rename", ada.player, username="eve")
    assert naming("ada", bo, pages) == set()
    do(mod, "ban", ada.player)
    assert naming("eve", bo, pages) == set()
    do(mod, "unban", ada.player)
    do(mod, "delete", ada.player)
    assert naming("eve", bo, pages) == set()
