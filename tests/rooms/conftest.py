import pytest

from rooms.sockets import RoomSocket
from tests.rooms.support import act, open_room


@pytest.fixture(autouse=True)
def no_room_remembered(monkeypatch):
    """SQLite gives each test's room the same id, so a socket could be shown the room of an earlier test."""
    monkeypatch.setattr(RoomSocket, "cache", {})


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
