"""A race, a duel, questions and a race against the computer, each before, during and after a round."""

from rooms.models import COUNTDOWN
from tests.examples.example import LONG_NAME, get, post
from tests.rooms.rivals.support import tap
from tests.rooms.support import act, an_answer, game_of, join, miss, open_room, reply, solve
from tests.support import Browser


def examples(clock):
    ada, guest = Browser.of("ada"), Browser()
    yield get(guest, "/rooms/")
    yield get(guest, "/rooms/new/", format="duel")
    yield post(guest, "/rooms/new/", format="race", game="mines", nickname="mia", minutes=5)
    yield from _race(ada, clock)
    yield from _duel(ada, clock)
    yield from _questions(ada)
    yield from _rival(clock)
    yield get(ada, "/rooms/")
    yield get(ada, "/challenges/", page=1)


def _race(ada, clock):
    room, rival = open_room(ada), Browser.of(LONG_NAME)
    path = room.get_absolute_url()
    yield get(Browser(), "/rooms/", code=room.code)
    yield get(Browser(), path)
    yield post(Browser(), f"{path}join/", nickname="mia")
    mia = join(room, "mia")
    act(rival, room, "join")
    yield get(ada, path)
    yield post(ada, f"{path}settings/", game="bulls", level="easy", minutes=2)
    yield post(ada, f"{path}name/", name="W" * 60)
    yield post(ada, f"{path}lock/")
    yield post(ada, f"{path}remove/", seat=room.seats.latest("pk").pk)
    yield post(ada, f"{path}start/", round=0)

    clock.start(ada, room)
    game = game_of(mia, room)
    miss(mia, game)
    solve(rival, game_of(rival, room))
    yield get(mia, game.get_absolute_url())
    yield get(mia, f"{game.get_absolute_url()}room/")
    yield get(rival, path)
    for part in ("screen/", "state.json", "live.json", "panel/", "socket/"):
        yield get(ada, path + part)
    yield post(mia, f"{path}leave/")
    yield post(ada, f"{path}end/", round=1)

    act(ada, room, "end")
    yield get(mia, game.get_absolute_url())
    for part in ("", "screen/", "results.csv"):
        yield get(ada, path + part)
    mia.force_login(Browser.of("cy").player)
    yield get(mia, path)
    yield post(mia, f"{path}keep/")


def _duel(ada, clock):
    room = open_room(ada, "duel")
    path = room.get_absolute_url()
    yield get(ada, path)
    yield post(ada, f"{path}computer/", level="best")
    bo = join(room, "bo")
    yield post(bo, f"{path}ready/", secret="1234")
    yield get(act(bo, room, "ready"), path)

    clock.all_ready(room, ada)
    yield get(ada, game_of(ada, room).get_absolute_url())
    yield get(Browser(), path)
    yield get(ada, f"{path}screen/")
    act(ada, room, "end")
    yield get(bo, game_of(bo, room).get_absolute_url())
    yield get(bo, path)


def _rival(clock):
    guest = Browser()
    yield post(guest, "/mines/rival/", level="beginner", rival="easy")
    room = tap(guest, level="easy", rival="easy")
    yield get(guest, room.get_absolute_url(), stay="on")  # or the page would go on to the game
    clock.wait(COUNTDOWN)
    solve(guest, game := game_of(guest, room))
    yield get(guest, game.get_absolute_url())
    yield get(guest, room.get_absolute_url())
    yield get(guest, "/bulls/rival/")


def _questions(ada):
    yield get(ada, "/rooms/new/", format="questions")
    yield post(ada, "/rooms/new/", format="questions", game="mines", pattern="1-1", difficulty="easy")
    for game_key in ("bulls", "mines"):
        room = open_room(ada, "questions", game_key, watch_only="on")
        path, mia, li = room.get_absolute_url(), join(room, "mia"), join(room, "li")
        act(ada, room, "start")
        yield get(mia, path)
        yield post(mia, f"{path}answer/", round=1, **an_answer(room, right=False))
        reply(mia, room, right=False)
        yield get(ada, f"{path}screen/")
        reply(li, room, right=True)
        yield get(mia, path)
        yield post(ada, f"{path}step/", round=1, step=1)
        yield get(act(ada, room, "step", step=1), path)
