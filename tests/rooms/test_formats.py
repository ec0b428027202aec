"""A format is an object, and a new one needs no change in `rooms`."""

import pytest

from games import modes
from rooms import formats
from rooms.formats.base import Format
from rooms.models import AWAY, Round
from rooms.modes import RoomMode
from tests.rooms.support import act, column, game_of, join, look, miss, open_room, post, solve, state
from tests.support import alert, text


class Marathon(Format):
    """Whoever makes the most moves wins."""

    key, title, tagline, scoring_note = "marathon", "Marathon", "Keep going.", "A point for each move."
    most_players = 2

    def check_settings(self, settings):
        pass

    def new_round(self, room):
        return Round(level=room.level, spec=room.spec)

    def puzzles(self, running, seats):
        return [running.room.puzzle] * len(seats)

    def score(self, entries, voided):
        for entry in entries:
            entry.rank, entry.points = 1 + sum(other.turn > entry.turn for other in entries), entry.turn

    def headline(self, names, winners):
        return f"{names} lasted longest."


class MarathonMode(RoomMode):
    key = Marathon.key


@pytest.fixture
def marathon(monkeypatch):
    for registry in formats.FORMATS, formats.FORMAT_TITLES, modes.MODES:
        monkeypatch.setitem(registry, Marathon.key, None)  # so that the key is taken out again afterwards
    formats.register(Marathon())
    modes.register(MarathonMode())


def test_a_new_format_is_offered_played_and_scored_by_its_own_rules(marathon, ada, bo, guest, clock):
    assert "Marathon" in text(ada.get("/rooms/new/"))
    room = open_room(ada, "marathon", level="expert")
    act(bo, room, "join")
    assert "it has 2 players" in alert(post(guest, room, "join", nickname="mia"))
    clock.start(ada, room)
    miss(bo, game_of(bo, room)), miss(bo, game_of(bo, room)), solve(ada, game_of(ada, room))
    act(ada, room, "end")
    assert column(ada, room, "points") == {"ada": 1, "bo": 2}
    assert all(words in text(look(ada, room)) for words in ("bo lasted longest.", "A point for each move."))
    assert "bo lasted longest." in text(bo.see(game_of(bo, room)))


def test_a_games_page_keeps_its_player_here_without_a_script(room, ada, bo, clock):
    join(room, "mia")
    clock.start(ada, room)
    game = game_of(ada, room)
    clock.wait(AWAY, seconds=1)
    ada.see(game)
    assert state(bo, room)["host"] == "ada"
