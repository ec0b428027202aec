"""What the rivals of every game must do."""

import pytest

from games.registry import GAME_TYPES
from games.rivals import RIVALS
from tests.rooms.rivals.support import race
from tests.rooms.support import state
from tests.support import text

GAMES = [key for key, game_type in GAME_TYPES.items() if game_type.rivals]


@pytest.mark.parametrize("key", GAMES)
def test_a_rival_is_offered_and_raced_to_the_end(guest, clock, key):
    assert "Computer (best)" in text(guest.get(f"/{key}/rival/"))
    room, game = race(guest, clock, "best", key)
    guest.win(game)
    after = state(guest, room)
    assert after["status"] == "finished"
    assert after["players"][1]["status"] in ("won", "lost")
    assert sorted(player["rank"] for player in after["players"]) == [1, 2]
    assert game.rival_results.get().rival == "best"


@pytest.mark.parametrize("key", GAMES)
def test_each_standard_level_has_usual_scores_that_improve_from_rival_to_rival(key):
    usual = GAME_TYPES[key].rivals.usual_scores
    assert set(usual) == {level.name for level in GAME_TYPES[key].levels.values() if level.ranked}
    assert all(list(scores) == sorted(set(scores), reverse=True) for scores in usual.values())
    assert {len(scores) for scores in usual.values()} == {len(RIVALS)}
