"""A position set as a question, for `games/mines/question.html`."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString

from common.refusal import Refusal, gettext_noop
from games.mines import board_html
from games.mines.explanations import Explanation, explain_safe_cell, explain_try
from games.mines.forms import read_cell
from games.mines.frames import Frame
from games.mines.grid import Grid
from games.mines.rules import HIDDEN, Position


class Question(NamedTuple):
    cells: SafeString
    mines_left: int
    explanation: Explanation | None = None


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
    return Question(board_html.choices(position.grid, position.view), position.mines_left)


def answered(position: Position, tried: int | None) -> Question:
    """Why the cell that was tried is safe or not. `tried` is None for a player who asked to be shown a safe one."""
    explanation = explain_safe_cell(position, None) if tried is None else explain_try(position, tried)
    return explained(position, tried, explanation)


def explained(position: Position, tried: int | None, explanation: Explanation) -> Question:
    frame = Frame(position.grid, position.view, clicked=tried, best=explanation.safe_cell)
    return Question(frame.cells, position.mines_left, explanation)
