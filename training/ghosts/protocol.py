"""What a game type must tell about a finished game, so that it can be raced. It registers in its app's `ready()`."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from games.puzzles import Level, Puzzle


class Checkpoint(NamedTuple):
    """How far a game had got at one moment. It is shown during the race, so it must not help with the puzzle."""

    at_ms: int
    progress: float  # as `GameType.progress`
    label: str


class Area(NamedTuple):
    """A rectangle of cells on a board, for a small picture."""

    left: int
    top: int
    width: int
    height: int
    board_width: int
    board_height: int


class Split(NamedTuple):
    """The time that a player spent on one part of a puzzle."""

    label: str
    ms: int
    in_review: str  # the query or fragment that opens the review there
    area: Area | None = None


class Ghosts(Protocol):
    """Each method takes the game type's own `VisibleState` of a finished game, with its answer."""

    def puzzle(self, visible: Any, level: Level) -> Puzzle | None:
        """The puzzle as its player saw it when their clock started. None if nothing was left to play."""

    def checkpoints(self, visible: Any, elapsed_ms: int) -> Sequence[Checkpoint]:
        """In order of time, from 0."""

    def splits(self, visible: Any) -> Mapping[Hashable, Split]:
        """The parts that the player finished. Two games on one puzzle give the same part the same key."""


GHOSTS: dict[str, Ghosts] = {}  # by the game's key
