import pytest

from tests.rooms.support import act, open_room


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


@pytest.fixture
def questions(ada, bo, clock):
    """Questions in Bulls & Cows that ada asks and bo has joined."""
    room = open_room(ada, "questions", watch_only="on")
    act(bo, room, "join")
    return room
