"""What a game provides so that the computer can race in it. Plans are made in solver processes, without Django."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

RIVALS = ("easy", "medium", "hard", "expert", "best")  # weakest first


class PlannedMove(NamedTuple):
    """How a rival's game stands after one of its moves."""

    ms: int  # since the round began
    turn: int
    progress: float  # as `GameType.progress` would give it


class Plan(NamedTuple):
    """A rival's whole game, played in advance. It has at least one move, and ends with the last."""

    moves: Sequence[PlannedMove]
    won: bool


class Rivals(NamedTuple):
    """A game's five computer players, for `GameType.rivals`."""

    # A module-level function of a drawn puzzle's spec, one of `RIVALS` and a seed. The spec holds the answer so that
    # the function can apply the rules, but the part that chooses each move must be given only what a player would see.
    plan: Callable[[dict[str, Any], str, int], Plan]
    # By the name of each standard level: the usual `GameSession.score` of each rival, weakest first.
    usual_scores: Mapping[str, Sequence[float]]
