"""Making a worksheet. Nothing is stored: its settings and its seed give the same positions every time."""

from functools import lru_cache
from random import Random

from training.drills.positions import make_position
from training.solver_results import Drill

TRIES = 5  # a position that the sheet already has is drawn again, but a game may have too few


def positions(game_key: str, *, pattern: str, difficulty: str, seed: str, how_many: int) -> list[Drill]:
    """A longer sheet begins with the positions of a shorter one."""
    drills: list[Drill] = []
    for index in range(how_many):
        for attempt in range(TRIES):
            drill = _position(game_key, pattern, difficulty, seed, index, attempt)
            if all(drill.position != other.position for other in drills):
                break
        drills.append(drill)
    return drills


@lru_cache(maxsize=1024)  # a teacher asks for one sheet several times: with its key, or in the other language
def _position(game_key: str, pattern: str, difficulty: str, seed: str, index: int, attempt: int) -> Drill:
    """Questions and drills are seeded by the operating system, so no seed here leads to one of theirs."""
    rng = Random(f"worksheet {game_key} {pattern} {difficulty} {index} {attempt} {seed}")
    return make_position(game_key, pattern, difficulty, index=index, rng=rng)
