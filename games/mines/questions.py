"""A position set as a question, for `games/mines/question.html`."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from common.refusal import Refusal, gettext_noop
from games.mines import board_html
from games.mines.explanations import Explanation, explain_safe_cell, explain_try
from games.mines.forms import read_cell
from games.mines.grid import Grid
from games.mines.rules import FLAG, HIDDEN, Position


class Question(NamedTuple):
    grid: Grid
    cells: SafeString
    mines_left: int
    explanation: Explanation | None


def read_position(view: Sequence[str], mines: int) -> Position:
    """The position that a drill stores, whose keys are those of a game's export."""
    return Position(Grid(len(view), len(view[0])), mines, "".join(view))


def read_answer(position: Position, text: str) -> int:
    """The cell that a player pressed, or raise `Refusal`."""
    cell = read_cell(text, position.grid)
    if cell is None or position.view[cell] != HIDDEN:
        raise Refusal(gettext_noop("Choose a closed cell that has no flag."))
    return cell


def ask(position: Position) -> Question:
    """Each closed cell is a button that sends `cell`."""
    return Question(position.grid, board_html.choices(position.grid, position.view), mines_left(position), None)


def answered(position: Position, tried: int) -> Question:
    """The board with a ring on the cell that was tried, and why that is safe or not."""
    return explained(position, tried, explain_try(position, tried))


def solved(position: Position) -> Question:
    """The board with a safe cell and its proof, for a player who asked to be shown."""
    return explained(position, None, explain_safe_cell(position, None))


def explained(position: Position, tried: int | None, explanation: Explanation) -> Question:
    rings = ((tried, "clicked"), (explanation.safe_cell, "hinted"))
    highlights = {cell: ring for cell, ring in rings if cell is not None}
    cells = board_html.picture(position.grid, position.view, risks={}, highlights=highlights)
    return Question(position.grid, cells, mines_left(position), explanation)


def mines_left(position: Position) -> int:
    return position.mine_count - position.view.count(FLAG)
