"""Minesweeper's three tasks. Each is answered by pressing a closed cell."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.mines import guess_questions, questions, queued_solver
from games.mines.explanations import Explanation, Part, describe
from games.mines.panels import panels
from games.mines.rules import HIDDEN, Position
from games.protocol import Json


@dataclass(frozen=True)
class CellExercise(ABC):
    rows: str  # as `Position.view`, with / between the rows
    mines: int

    field = "cell"

    @property
    def position(self) -> Position:
        return questions.read_position(self.rows.split("/"), self.mines)

    @property
    def risks(self) -> dict[int, float]:
        position = self.position
        return {cell: risk for cell, risk in queued_solver.risks(position).items() if position.view[cell] == HIDDEN}

    def read(self, text: str) -> str:
        return "{},{}".format(*self.position.grid.place(self._cell(text)))

    def page(self, answer: str | None) -> Json:
        return {"question": questions.ask(self.position) if answer is None else self._answered(self._cell(answer))}

    def _cell(self, text: str) -> int:
        return questions.read_answer(self.position, text)

    @abstractmethod
    def is_right(self, answer: str) -> bool: ...

    @abstractmethod
    def _answered(self, cell: int) -> questions.Question: ...


class FindSafe(CellExercise):
    @property
    def task(self) -> str:
        return _("Open a cell that is certainly safe.")

    def is_right(self, answer: str) -> bool:
        return self.risks[self._cell(answer)] == 0

    def _answered(self, cell: int) -> questions.Question:
        return questions.answered(self.position, cell)


class FindMine(CellExercise):
    @property
    def task(self) -> str:
        return _("Point to a cell that is certainly a mine.")

    def is_right(self, answer: str) -> bool:
        return self.risks[self._cell(answer)] == 1

    def _answered(self, cell: int) -> questions.Question:
        position = self.position
        parts = [describe(position, queued_solver.examine(position, cell))]
        if self.risks[cell] != 1:
            mines = (queued_solver.examine(position, mine) for mine, risk in self.risks.items() if risk == 1)
            easiest = min((found.steps for found in mines if found), key=len)
            parts.append(Part(_("Here is how to find a mine."), panels(position, easiest)))
        return questions.explained(position, cell, Explanation(parts))


class BestGuess(CellExercise):
    @property
    def task(self) -> str:
        return str(guess_questions.TASK)

    def is_right(self, answer: str) -> bool:
        return self._cell(answer) in queued_solver.outcomes(self.position).best

    def _answered(self, cell: int) -> questions.Question:
        return guess_questions.answered(self.position, cell)
