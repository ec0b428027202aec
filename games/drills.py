"""What a game's solver makes for training: a position with an answer that can be proved."""

from dataclasses import dataclass
from typing import Any

# Difficulty is on the players' scale: someone with that rating gets it right half of the time.
EASIEST, HARDEST = 400, 2400


@dataclass(frozen=True)
class Drill:
    position: dict[str, Any]  # all that the player sees, with the keys of a game's export
    solution: dict[str, Any]  # stays on the server until the drill is answered
    pattern: str
    difficulty: int
