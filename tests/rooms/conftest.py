import pytest
import time_machine
from django.utils import timezone

from tests.rooms.support import Clock, act, open_room


@pytest.fixture
def clock():
    """Stands still until it is told to wait."""
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def room(ada, bo, clock):
    """A race in Bulls & Cows that ada hosts and bo has joined."""
    room = open_room(ada)
    act(bo, room, "join")
    return room


@pytest.fixture
def race(room, ada, clock):
    clock.start(ada, room)
    return room
