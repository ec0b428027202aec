"""What a game's solver makes for training: drills, and what a finished game shows of its player."""

from dataclasses import dataclass
from typing import Any, NamedTuple

# Difficulty is on the players' scale: someone with that rating gets it right half of the time.
EASIEST, HARDEST = 400, 2400


@dataclass(frozen=True)
class Drill:
    position: dict[str, Any]  # all that the player sees, with the keys of a game's export
    solution: dict[str, Any]  # stays on the server until the drill is answered
    pattern: str
    difficulty: int


MOST_SLIPS = 3  # that are kept from one game


class Slip(NamedTuple):
    """A mistake that a pattern would have prevented."""

    pattern: str
    drill: Drill | None  # the position, if it makes one


class Study(NamedTuple):
    moves: int  # that could be judged, less those that a hint gave away
    mistakes: int
    to_blame: bool | None  # if the game was lost: whether a mistake lost it. None past the solver's budget
    slips: tuple[Slip, ...]
