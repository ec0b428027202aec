"""A hint shown in stages on the board: where to look, what follows, and then the cell."""

from dataclasses import dataclass
from typing import NamedTuple

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common.responses import cleaned
from common.sentences import joined
from common.templatetags.formats import percent
from games.mines import wording
from games.mines.board_html import place_name
from games.mines.panels import CLUE, Panel, panels
from games.mines.rules import FLAG, Position
from games.mines.solver.guess import BestGuess
from games.mines.solver.hint import Hint, steps_worth_telling
from games.mines.solver.steps import Step, main_pattern
from games.mines.verdicts import why_best
from games.protocol import Json, Query


class StageForm(forms.Form):
    hint = forms.IntegerField(label=gettext_lazy("Hint"), required=False, min_value=1)


class Stage(NamedTuple):
    number: int  # from 1
    last: int  # the number of the last stage
    panel: Panel
    focus: int  # the cell that gets the keyboard focus


@dataclass(frozen=True)
class StagedHint:
    position: Position
    found: Hint

    def stage(self, query: Query) -> Stage:
        number = min(cleaned(StageForm(query))["hint"] or 1, len(self._panels))
        panel = self._panels[number - 1]
        return Stage(number, len(self._panels), panel, next(iter(panel.marks)))

    def export(self) -> Json:
        steps = [self._export_step(step) for step in self.found.steps]
        cell, guess = self.position.grid.place(self.found.cell), self.found.guess
        return {"cell": cell, "risk": self.found.risk, "win_chance": guess and guess.win_chance, "steps": steps}

    @cached_property
    def _panels(self) -> list[Panel]:
        if not self.found.steps:
            return [self._best_guess(self.found.guess) if self.found.guess else self._first_click()]
        *earlier, last = panels(self.position, self.found.steps)
        return [self._where_to_look(), *earlier, last.without_safe_cells(), self._safe_cell()]

    def _first_click(self) -> Panel:
        text = _("Your first click is safe anywhere. A little way in from a corner is a good place to start.")
        return Panel(self.position, "", text, {self.found.cell: "hinted"})

    def _best_guess(self, guess: BestGuess) -> Panel:
        text = _("No cell is certainly safe. Try the ringed cell at %(place)s, with a risk of %(risk)s.") % {
            "risk": percent(self.found.risk),
            "place": place_name(self.position.grid, self.found.cell),
        }
        return Panel(self.position, "", joined(text, why_best(guess, self.found.risk)), {self.found.cell: "risky"})

    def _where_to_look(self) -> Panel:
        steps = steps_worth_telling(self.position, self.found.steps)
        numbers = [clue.origin for step in reversed(steps) for clue in step.clues]
        text = joined(
            _("There is a safe cell to find. Look at the outlined cells."),
            _("Think of how many mines are left.") if any(step.by_total for step in steps) else "",
            _("The idea is called “%(pattern)s”.") % {"pattern": wording.PATTERN_NAMES[main_pattern(steps)]},
        )
        marks = dict.fromkeys(numbers or sorted(steps[-1].safe), CLUE)
        return Panel(self.position, _("Where to look"), text, marks)

    def _safe_cell(self) -> Panel:
        cell = self.found.cell
        text = joined(
            _("The ringed cell, at %(place)s, is safe.") % {"place": place_name(self.position.grid, cell)},
            _("Your flag on that cell is wrong.") if self.position.view[cell] == FLAG else "",
        )
        return Panel(self.position, _("The cell"), text, {cell: "hinted"})

    def _export_step(self, step: Step) -> Json:
        place = self.position.grid.place
        return {
            "pattern": step.pattern,
            "clues": [place(clue.origin) for clue in step.clues],
            "by_total": step.by_total,
            "mines": [place(cell) for cell in sorted(step.mines)],
            "safe": [place(cell) for cell in sorted(step.safe)],
            "text": wording.step_text(self.position, step),
        }
