from games.registry import GAME_TYPES
from games.rivals import Plan, PlannedMove
from rooms.models import COUNTDOWN, Room
from rooms.rivals.records import records
from tests.rooms.support import game_of
from tests.support import alert

EASY = "Computer (easy)"


def scripted_plan(spec, rival, seed):
    """The easy rival guesses every 10 seconds, and solves it with its eighth guess. The medium one never does."""
    moves = [PlannedMove(10_000 * turn, turn, turn / 8) for turn in range(1, 9)]
    return Plan(moves[:4], won=False) if rival == "medium" else Plan(moves, won=True)


def tap(browser, game="bulls", **fields):
    response = browser.post(f"/{game}/rival/", fields)
    assert response.status_code == 302, alert(response)
    return Room.objects.get(code=response.url.split("/")[2])


def race(browser, clock, rival="easy", game="bulls", **fields):
    """The room and the player's game, once the countdown has ended."""
    room = tap(browser, game, rival=rival, **fields)
    clock.wait(COUNTDOWN)
    return room, game_of(browser, room)


def record(visitor, rival="easy"):
    return dict(records(visitor, GAME_TYPES["bulls"])[rival])
