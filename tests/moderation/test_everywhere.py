"""A ban, a new name or a deletion reaches every page that shows the player."""

import re
from collections import Counter
from html import unescape

import pytest
from django.test import TestCase

from games.models import GameSession
from tests.moderation.support import classic_win, do
from tests.rooms import support as rooms

LINK = re.compile(r'href="(/(?:players|games|challenges|rooms|classes|assignments)/[^"#?]*)')


@pytest.fixture
def pages(ada, bo, clock):
    """Ada plays everything, and Bo beside her. These are the pages from which his links are followed."""
    ghost = classic_win(ada)
    race = bo.reach(GameSession, f"/games/{ghost.public_id}/race/")
    made = ada.challenge("bulls", "classic", title="Club")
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
    of_room = [f"/rooms/{room.code}/{part}" for part in ("screen/", "state.json", "live.json", "results.csv")]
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


def shown(browser, pages):
    """How many pages show each of ada's names, and the title that she gave, among these and all that they lead to."""
    seen, waiting = {}, list(pages)
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen[path] = page = browser.get(path, follow=True)
            waiting += [] if page.streaming else map(unescape, LINK.findall(page.text))
    texts = [page.text for page in seen.values() if not page.streaming]
    return Counter(word for text in texts for word in set(re.findall(r"\b(ada|eve|Club)\b", text)))


def test_no_page_keeps_the_name_or_what_its_owner_wrote(mod, ada, bo, pages):
    do(mod, "rename", ada.player, username="eve")
    renamed = shown(bo, pages)
    assert (renamed["ada"], renamed["eve"] > 10, renamed["Club"] > 5) == (0, True, True)
    do(mod, "ban", ada.player)
    assert not shown(bo, pages)
    do(mod, "unban", ada.player)
    assert bo.get("/rooms/").text.count("Club") == 2  # the room and the challenge
    with TestCase.captureOnCommitCallbacks(execute=True):
        do(mod, "delete", ada.player)
    assert not shown(bo, pages)
