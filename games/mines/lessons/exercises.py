"""Minesweeper's three tasks. Each is answered by pressing a closed cell."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from django.utils.translation import gettext as _

from common.templatetags.formats import percent
from games.mines import questions, queued_solver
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

    def is_right(self, answer: str) -> bool:
        return self.risks[self._cell(answer)] == self._wanted_risk()

    def page(self, answer: str | None) -> Json:
        return {"question": questions.ask(self.position) if answer is None else self._answered(self._cell(answer))}

    def _cell(self, text: str) -> int:
        return questions.read_answer(self.position, text)

    def _wanted_risk(self) -> float:
        return min(self.risks.values())

    @abstractmethod
    def _answered(self, cell: int) -> questions.Question: ...


class FindSafe(CellExercise):
    @property
    def task(self) -> str:
        return _("Open a cell that is certainly safe.")

    def _answered(self, cell: int) -> questions.Question:
        return questions.answered(self.position, cell)


class FindMine(CellExercise):
    @property
    def task(self) -> str:
        return _("Point to a cell that is certainly a mine.")

    def _wanted_risk(self) -> float:
        return 1

    def _answered(self, cell: int) -> questions.Question:
        position = self.position
        parts = [describe(position, queued_solver.examine(position, cell))]
        if self.risks[cell] != 1:
            mines = (queued_solver.examine(position, mine) for mine, risk in self.risks.items() if risk == 1)
            easiest = min((found.steps for found in mines if found), key=len)
            parts.append(Part(_("Here is how to find a mine."), panels(position, easiest)))
        return questions.explained(position, cell, Explanation(parts), {})


class BestGuess(CellExercise):
    @property
    def task(self) -> str:
        return _("No cell is certainly safe. Open one with the lowest risk.")

    def _answered(self, cell: int) -> questions.Question:
        text = _(
            "Of all the ways in which the mines could lie, %(risk)s have a mine in the ringed cell. "
            "The lowest risk on this board is %(lowest)s."
        ) % {"risk": percent(self.risks[cell]), "lowest": percent(self._wanted_risk())}
        return questions.explained(self.position, cell, Explanation([Part(text)]), self.risks)
