"""A position set as a question, for `games/mines/question.html`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from games.mines import drawing
from games.mines.explaining import Explanation, explain_safe_cell, explain_try
from games.mines.grid import Grid
from games.mines.rules import FLAG, Position


class Question(NamedTuple):
    grid: Grid
    cells: SafeString
    mines_left: int
    explanation: Explanation | None


def read_position(view: Sequence[str], mines: int) -> Position:
    """From the keys of a game's export."""
    return Position(Grid(len(view), len(view[0])), mines, "".join(view))


def ask(position: Position) -> Question:
    """Each closed cell is a button that sends `cell`."""
    return Question(position.grid, drawing.choices(position.grid, position.view), _mines_left(position), None)


def answered(position: Position, tried: int) -> Question:
    """The board with a ring on the cell that was tried, and why that is safe or not."""
    return explained(position, tried, explain_try(position, tried), {})


def shown(position: Position) -> Question:
    """For a player who has asked for the answer."""
    return explained(position, None, explain_safe_cell(position, None), {})


def explained(position: Position, tried: int | None, explanation: Explanation, risks: Mapping[int, float]) -> Question:
    rings = ((tried, "clicked"), (explanation.safe_cell, "hinted"))
    lit = {cell: ring for cell, ring in rings if cell is not None}
    cells = drawing.picture(position.grid, position.view, risks=risks, lit=lit)
    return Question(position.grid, cells, _mines_left(position), explanation)


def _mines_left(position: Position) -> int:
    return position.mine_count - position.view.count(FLAG)
