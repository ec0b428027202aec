import json
import re

from games.mines.models import Move
from games.models import GameSession
from tests.support import text

ONE_TWO_ONE = ".*.*.\n.....\n....."


def review(browser, *clicks):
    game = browser.start("mines", layout=ONE_TWO_ONE)
    for action, cell, at_ms in clicks:
        browser.click(game, cell, action=action)
        Move.objects.filter(game=game, number=game.turn).update(at_ms=at_ms)
    browser.act(game, "give-up")
    GameSession.objects.update(elapsed_ms=10_000)
    return browser.see(game, "review/")


def test_the_script_gets_each_clicks_time_and_changes(guest):
    page = review(guest, ("open", "2,0", 0), ("flag", "0,1", 700), ("open", "0,0", 900)).text
    playback = json.loads(re.search(r'id="playback" type="application/json">(.*?)</script>', page)[1])
    assert (playback["opening"], playback["elapsed"], len(playback["clicks"][0]["changes"])) == ("#" * 15, 10_000, 10)
    assert playback["clicks"][1:] == [
        {"at": 700, "cell": 1, "changes": {"1": "F"}},
        {"at": 900, "cell": 0, "changes": {"0": "1"}},
    ]


def test_a_mistake_is_marked_at_its_time_and_listed(guest):
    page = review(guest, ("open", "2,0", 0), ("open", "0,1", 2500))
    assert '<text class="mistake" x="25.00%"' in page.text
    assert "Click 2 needless guess · 2.500 s" in text(page)


def test_the_longest_pauses_say_what_could_have_been_seen(guest):
    page = text(review(guest, ("open", "2,0", 0), ("open", "0,0", 1000), ("flag", "0,1", 1100), ("open", "0,2", 6100)))
    assert re.findall(r"([\d.]+) s before click (\d)", page) == [("5.000", "4"), ("1.000", "2")]
    assert re.search(r"before click 2 [^:]+: row 1, column \d was safe", page)
