"""A finished game step by step, with the solver's verdicts in words."""

from dataclasses import dataclass
from functools import partial, reduce
from typing import NamedTuple

from django import forms
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from common.responses import cleaned
from games.mines import board_html, rules, verdicts
from games.mines.explanations import Explanation, explain_safe_cell, explain_try
from games.mines.layout import Layout
from games.mines.queued_solver import review, risks
from games.mines.rules import Action, Click, Position
from games.mines.solver.budget import OverBudget
from games.mines.solver.review import ClickVerdict, Judgement
from games.protocol import Json, Query


class StepForm(forms.Form):
    step = forms.IntegerField(label=_("Step"), required=False, min_value=0)


class Frame(NamedTuple):
    """The board after `step` clicks, and the click that came next."""

    step: int
    cells: SafeString
    caption: str
    verdict: str
    over_budget: bool = False
    explanation: Explanation | None = None
    shows_risks: bool = False


@dataclass(frozen=True)
class Replay:
    layout: Layout
    opening: Position
    clicks: tuple[Click, ...]
    end: Position
    dealt: bool  # the site laid the mines, so the first click was safe
    hinted: tuple[int, ...]  # the cells that hints gave away

    @cached_property
    def judgements(self) -> dict[int, Judgement]:
        judgements = review(self.layout, self.opening, self.clicks, dealt=self.dealt, hinted=self.hinted)
        return {each.turn: each for each in judgements}

    @property
    def last_step(self) -> int:
        return len(self.clicks)

    @property
    def first_mistake(self) -> Judgement | None:
        return next((each for each in self.judgements.values() if each.mistake), None)

    @property
    def conclusion(self) -> str:
        chorded = bool(self.clicks) and self.end.view[self.clicks[-1].cell].isdigit()
        return verdicts.conclusion(self.end, list(self.judgements.values()), chorded=chorded)

    def position_at(self, step: int) -> Position:
        return reduce(partial(rules.play, self.layout), self.clicks[:step], self.opening)

    def position_to_retry(self, step: int) -> Position:
        """On a dealt board only the first click was sure to be safe, so a retry never begins before it."""
        position = self.position_at(step)
        if self.dealt and position.closed_count == position.grid.size:
            first_open = next((index for index, click in enumerate(self.clicks) if click.action is Action.OPEN), 0)
            opened = self.position_at(first_open + 1)
            if not (opened.won or opened.lost):
                return opened
        return position

    def frame(self, query: Query) -> Frame:
        step = cleaned(StepForm(query))["step"]
        if step is None:
            step = self._deciding_step()
        if step >= self.last_step:
            return self._last_frame()

        position, click, judgement = self.position_at(step), self.clicks[step], self.judgements.get(step)
        cell_risks, highlights = self._risks(position), {click.cell: "clicked"}
        explanation = self._explain(position, judgement, cell_risks) if judgement and judgement.mistake else None
        if explanation and explanation.safe_cell is not None:
            highlights[explanation.safe_cell] = "hinted"
        elif judgement and judgement.best_cell is not None and judgement.best_cell != click.cell:
            highlights[judgement.best_cell] = "hinted"
        cells = board_html.picture(position.grid, position.view, risks=cell_risks or {}, highlights=highlights)
        caption = verdicts.caption(position, click, judgement)
        return Frame(step, cells, caption, self._verdict(step), cell_risks is None, explanation, bool(cell_risks))

    def export(self) -> list[Json]:
        return [
            {
                "turn": each.turn,
                "cell": self.layout.grid.place(each.cell),
                "risk": each.risk,
                "lowest_risk": each.lowest_risk,
                "verdict": each.verdict,
                "mistake": each.mistake,
                "best_cell": None if each.best_cell is None else self.layout.grid.place(each.best_cell),
                "win_chance": each.win_chance,
                "best_win_chance": each.best_win_chance,
                "hinted": each.hinted,
            }
            for each in self.judgements.values()
        ]

    def _deciding_step(self) -> int:
        if self.end.won:
            return self.first_mistake.turn if self.first_mistake else 0
        return self.last_step - 1 if self.end.lost else self.last_step

    def _last_frame(self) -> Frame:
        explanation = None if self.end.won or self.end.lost else explain_safe_cell(self.end, None)
        highlights = {explanation.safe_cell: "hinted"} if explanation and explanation.safe_cell is not None else {}
        cells = board_html.picture(
            self.layout.grid, board_html.final_marks(self.layout, self.end), risks={}, highlights=highlights
        )
        return Frame(self.last_step, cells, str(_("The end of the game.")), "", explanation=explanation)

    def _explain(
        self, position: Position, mistake: Judgement, cell_risks: dict[int, float] | None
    ) -> Explanation | None:
        """Why a click was a mistake. For a chord that opened several certain mines, the first is explained."""
        certain = [cell for cell in rules.targets(position, mistake.cell) if cell_risks and cell_risks[cell] == 1]
        if certain:
            return explain_try(position, certain[0])
        return explain_safe_cell(position, mistake.cell) if mistake.verdict is ClickVerdict.NEEDLESS_GUESS else None

    def _verdict(self, step: int) -> str:
        return verdicts.key(self.judgements.get(step))

    def _risks(self, position: Position) -> dict[int, float] | None:
        if self.dealt and position.closed_count == position.grid.size:
            return {}  # no mine has been laid yet
        try:
            return risks(position)
        except OverBudget:
            return None
