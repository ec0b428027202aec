"""The formats that a room can have. A game registers a format of its own in its `ready()`."""

from rooms.formats.base import Format
from rooms.formats.questions import Questions
from rooms.formats.race import Race
from rooms.models import FORMAT_TITLES, Room

FORMATS: dict[str, Format] = {}


def register(room_format: Format) -> None:
    FORMATS[room_format.key] = room_format
    FORMAT_TITLES[room_format.key] = room_format.title


def format_of(room: Room) -> Format:
    return FORMATS[room.format]


RACE, QUESTIONS = Race(), Questions()
register(RACE)
register(QUESTIONS)
