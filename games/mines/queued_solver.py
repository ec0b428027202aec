"""The solver for pages to call. Each call waits in a queue for a solver's process, and its answer is cached."""

from common import queues
from games.mines.layout import Layout
from games.mines.rules import FLAG, Click, Position
from games.mines.solver import hint as hints
from games.mines.solver import outcomes as endings
from games.mines.solver import review as reviews
from games.mines.solver import risk
from games.mines.solver.analysis import Analysis
from games.mines.solver.contradiction import Cause, analysis_or_cause


def hint(position: Position, near: int | None = None) -> hints.Hint | None:
    return queues.SOLVING.once(hints.hint, position, near)


def safest(position: Position, near: int | None = None) -> hints.Hint | None:
    return queues.SOLVING.once(hints.safest, position, near)


def examine(position: Position, cell: int) -> hints.Hint | None:
    return queues.SOLVING.once(hints.examine, position, cell)


def risks(position: Position) -> dict[int, float]:
    return queues.REVIEWING.once(risk.risks, position)


def outcomes(position: Position) -> endings.Outcomes:
    return queues.REVIEWING.once(endings.outcomes, position)


def number_is_known(position: Position, cell: int) -> bool:
    return queues.SOLVING.once(endings.number_is_known, position, cell)


def analysis(position: Position) -> Analysis | Cause:
    """Anyone may ask this of any position, so it queues with reviews and never holds up a player's hint."""
    return queues.REVIEWING.once(analysis_or_cause, position.without(FLAG))


def proof(position: Position, cell: int) -> hints.Hint | None:
    """As `examine`, for the analysis board."""
    return queues.REVIEWING.once(hints.examine, position.without(FLAG), cell)


def review(
    layout: Layout, start: Position, clicks: tuple[Click, ...], *, dealt: bool, hinted: tuple[int, ...]
) -> tuple[reviews.Judgement, ...]:
    return queues.REVIEWING.once(reviews.review, layout, start, clicks, dealt, hinted)
