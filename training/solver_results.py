"""What a game's solver gives to training: drills, and its study of a finished game. This imports no Django."""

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


MAX_MISSED = 3  # the most missed patterns of one kind that are kept from one game
# Raise this whenever a solver's verdicts change. Older studies are then hidden until their games are studied again.
STUDY_VERSION = 1


class MissedPattern(NamedTuple):
    """A mistake that a pattern would have prevented."""

    pattern: str
    drill: Drill | None  # the position in which it was missed, if that makes a drill


class Study(NamedTuple):
    """What the solver found in a finished game."""

    moves: int  # the moves that could be judged, less those that a hint gave away
    mistakes: int
    lost_by_mistake: bool | None  # read only for a lost game; None past the solver's budget
    missed_patterns: tuple[MissedPattern, ...]
    all_best: bool = False  # every move was judged, and none could have been better
