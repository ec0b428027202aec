import pytest

from games.registry import GAME_TYPES
from tests.rooms.rivals.support import scripted_plan


@pytest.fixture
def scripted(monkeypatch):
    """The rivals of Bulls & Cows play the same game every time."""
    bulls = GAME_TYPES["bulls"]
    monkeypatch.setattr(bulls, "rivals", bulls.rivals._replace(plan=scripted_plan))
