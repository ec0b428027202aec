"""The solver for pages to call. Each call waits in a queue for a solver's process, and its answer is cached."""

from common import lanes
from games.mines.layout import Layout
from games.mines.rules import Click, Position
from games.mines.solver import hint as hints
from games.mines.solver import outcomes as endings
from games.mines.solver import review as reviews
from games.mines.solver import risk


def hint(position: Position, near: int | None = None) -> hints.Hint | None:
    return lanes.SOLVING.once(hints.hint, position, near)


def safest(position: Position, near: int | None = None) -> hints.Hint | None:
    return lanes.SOLVING.once(hints.safest, position, near)


def examine(position: Position, cell: int) -> hints.Hint | None:
    return lanes.SOLVING.once(hints.examine, position, cell)


def risks(position: Position) -> dict[int, float]:
    return lanes.REVIEWING.once(risk.risks, position)


def outcomes(position: Position) -> endings.Outcomes:
    return lanes.REVIEWING.once(endings.outcomes, position)


def number_is_known(position: Position, cell: int) -> bool:
    return lanes.SOLVING.once(endings.number_is_known, position, cell)


def review(
    layout: Layout, start: Position, clicks: tuple[Click, ...], *, dealt: bool, hinted: tuple[int, ...]
) -> tuple[reviews.Judgement, ...]:
    return lanes.REVIEWING.once(reviews.review, layout, start, clicks, dealt, hinted)
