"""What the analysis board says about a position, for its page and its JSON."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from common.sentences import joined
from common.templatetags.formats import percent
from games.mines import queued_solver, verdicts
from games.mines.analysis.address import Address
from games.mines.board_html import Face, faces, place_name
from games.mines.explanations import Explanation, Part, describe
from games.mines.frames import Frame
from games.mines.hints import StagedHint
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.analysis import Analysis
from games.mines.solver.contradiction import Cause, Problem
from games.mines.solver.guess import Reason
from games.mines.solver.hint import Hint
from games.protocol import Json

MOST_NAMED = 4  # of the numbers that clash; the board outlines them all


class MarkChoice(NamedTuple):
    """Something that a cell may have shown, and the address of the position that follows."""

    mark: str
    face: Face
    url: str


@dataclass(frozen=True)
class AnalysisBoard:
    address: Address
    asked: int | None = None  # the cell that the visitor pressed

    @property
    def position(self) -> Position:
        return self.address.position

    @cached_property
    def result(self) -> Analysis | Cause:
        return queued_solver.analysis(self.position)

    @property
    def refusal(self) -> str:
        return _cause_text(self.position, self.result) if isinstance(self.result, Cause) else ""

    @cached_property
    def frame(self) -> Frame:
        result = self.result
        frame = Frame(self.position.grid, self.position.view, self.refusal, clicked=self.asked, pressable=True)
        if isinstance(result, Cause):
            return replace(frame, tone="refused", at_fault=result.cells)
        if result.best is None:
            return replace(frame, caption=_("Every closed cell is a mine, so this game is won."), risks=result.risks)
        frame = replace(frame, risks=result.risks, win_chances=result.win_chances, best=result.best.cell)
        if self.asked is not None and self.asked in result.risks and self.asked != result.best.cell:
            return self._about_cell(frame, self.asked, result)
        return self._about_best(frame, result.best, result)

    @property
    def selected(self) -> int | None:
        return self.frame.best if self.asked is None else self.asked

    @property
    def selected_name(self) -> str:
        return "" if self.selected is None else place_name(self.position.grid, self.selected)

    @property
    def outcomes(self) -> list[MarkChoice]:
        """The numbers that the selected cell's neighbours leave room for, and then a flag and a closed cell."""
        if (cell := self.selected) is None:
            return []
        view = self.position.view
        risks = self.frame.risks if cell in self.frame.risks else {}  # changing an open number changes the risks
        around = [risks.get(other) for other in self.position.grid.neighbours[cell] if view[other] in (HIDDEN, FLAG)]
        numbers = [] if risks.get(cell) == 1 else range(around.count(1), len(around) - around.count(0) + 1)
        marks = (mark for mark in (*map(str, numbers), FLAG, HIDDEN) if mark != view[cell])
        return [MarkChoice(mark, faces()[mark], self.address.painted({cell: mark}).url()) for mark in marks]

    def export(self) -> Json:
        result, place = self.result, self.position.grid.place
        if isinstance(result, Cause):
            return {"error": self.refusal, "cause": result.problem, "at_fault": [place(cell) for cell in result.cells]}
        best = result.best
        chances = result.win_chances if best else dict.fromkeys(result.risks, 0.0)
        return {
            "best": best and place(best.cell),
            "exact": chances is not None,
            "win_chance": (chances and chances[best.cell]) if best else 1.0,
            "steps": StagedHint(self.position, best).export()["steps"] if best else [],
            "cells": [
                {"cell": place(cell), "risk": risk, "win_chance": chances and chances[cell]}
                for cell, risk in sorted(result.risks.items())
            ],
        }

    def _about_best(self, frame: Frame, best: Hint, analysis: Analysis) -> Frame:
        figures = {"place": place_name(frame.grid, best.cell), "risk": percent(best.risk)}
        if best.guess is None:
            caption = joined(
                _("The best click is at %(place)s, which is safe.") % figures,
                verdicts.chance_of_winning(analysis.win_chances[best.cell]) if analysis.win_chances else "",
            )
            return replace(frame, caption=caption, tone="safe", explanation=self._proof(best))
        if self.position.all_closed:
            advice = _("Nothing is open yet. Paint some numbers, or paste a position.")
        else:
            advice = _("No cell is safe.")
        is_estimate = best.guess.win_chance is None and best.guess.reason is not Reason.UNAVOIDABLE
        caption = joined(
            advice,
            _("The best click is at %(place)s, with a risk of %(risk)s.") % figures,
            verdicts.why_best(best.guess, best.risk),
            _("This is an estimate: a better guess may exist.") if is_estimate else "",
        )
        return replace(frame, caption=caption, tone="forced_guess")

    def _about_cell(self, frame: Frame, cell: int, analysis: Analysis) -> Frame:
        risk, chances = analysis.risks[cell], analysis.win_chances
        figures = {"place": place_name(frame.grid, cell), "risk": percent(risk)}
        if risk in (0, 1):
            caption = _("The cell at %(place)s is a mine.") if risk else _("The cell at %(place)s is safe.")
            proof = self._proof(queued_solver.proof(self.position, cell))
            return replace(frame, caption=caption % figures, tone="" if risk else "safe", explanation=proof)
        caption = _("The cell at %(place)s has a risk of %(risk)s.") % figures
        if chances:
            figures = {"left": percent(chances[cell]), "best": percent(max(chances.values()))}
            compared = _("A click there has a %(left)s chance of winning. The best click has %(best)s.")
            caption = joined(caption, compared % figures)
        return replace(frame, caption=caption)

    def _proof(self, found: Hint | None) -> Explanation:
        """A certain cell comes without steps if they were too hard to find."""
        if found and found.steps:
            return Explanation([describe(self.position, found)])
        return Explanation([Part(_("The proof is too long to show."))])


def _cause_text(position: Position, cause: Cause) -> str:
    places = [place_name(position.grid, cell) for cell in cause.cells]
    figures = {"limit": cause.limit, "mines": position.mine_count}
    match cause.problem:
        case Problem.NUMBER_TOO_HIGH:
            return ngettext(
                "The %(number)s at %(place)s is too high: it touches %(limit)d closed cell.",
                "The %(number)s at %(place)s is too high: it touches %(limit)d closed cells.",
                cause.limit,
            ) % {"number": position.view[cause.cells[0]], "place": places[0], "limit": cause.limit}
        case Problem.NUMBERS_CLASH:
            shown = [*places[:MOST_NAMED], "…"] if len(places) > MOST_NAMED else places
            named = pgettext("between places", "; ").join(shown)
            return _("These numbers cannot all be right: %(places)s.") % {"places": named}
        case Problem.TOO_FEW_MINES:
            return _("Too few mines: the total is %(mines)d, but the numbers need at least %(limit)d.") % figures
        case Problem.TOO_MANY_MINES:
            return _("Too many mines: the total is %(mines)d, but there is room for only %(limit)d.") % figures
        case Problem.IMPOSSIBLE_TOTAL:
            return _("These numbers cannot be right with a total of exactly %(mines)d mines.") % figures
        case Problem.TOO_HARD:
            return _("This position is too hard to work out exactly. Try it with fewer scattered numbers.")
