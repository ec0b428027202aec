"""The one step to offer a visitor next."""

from collections.abc import Mapping
from typing import NamedTuple

from accounts.visitors import Visitor
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.models import PathProgress
from training.path.progress import done_steps, is_current, recheck
from training.path.protocol import PATHS, Start, Step


class Suggestion(NamedTuple):
    game_type: AnyGameType
    step: Step
    done: int  # steps of that game's path
    total: int

    @property
    def start(self) -> Start:
        return self.step.start(self.game_type)


def suggest(visitor: Visitor) -> Suggestion | None:
    """The next step in the game that they played last, or else in the one that they are further with. One query."""
    rows = sorted(_rows(visitor), key=_interest, reverse=True)
    return next(filter(None, (suggestion_from(row.game_key, row.done) for row in rows)), None)


def suggest_after(visitor: Visitor, game_key: str, step_key: str) -> Suggestion | None:
    return suggestion_from(game_key, done_steps(visitor, game_key), step_key)


def suggestion_from(game_key: str, done: Mapping[str, object], after: str = "") -> Suggestion | None:
    path = PATHS[game_key]
    if step := path.step_after(after, done) or path.next_step(done):
        return Suggestion(GAME_TYPES[game_key], step, sum(bool(done[each.key]) for each in path.steps), len(path.steps))
    return None


def _rows(visitor: Visitor) -> list[PathProgress]:
    if not (visitor.player or visitor.guest_key):
        return [PathProgress(game_key=key, done={step.key: False for step in PATHS[key].steps}) for key in PATHS]
    stored = {row.game_key: row for row in PathProgress.objects.begun_by(visitor)}
    return [row if (row := stored.get(key)) and is_current(row) else recheck(visitor, key, ()) for key in PATHS]


def _interest(row: PathProgress) -> tuple[float, int]:
    return row.played_at.timestamp() if row.played_at else 0, sum(map(bool, row.done.values()))
