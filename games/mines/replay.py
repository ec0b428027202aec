"""A finished game step by step, with the solver's verdicts in words."""

from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import NamedTuple

from django import forms
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from common.responses import cleaned
from common.sentences import joined
from games.mines import board_html, rules, verdicts
from games.mines.analysis.address import analysis_url
from games.mines.explanations import Explanation, Part, explain_safe_cell, explain_try
from games.mines.frames import Frame
from games.mines.layout import Layout
from games.mines.play_and_luck import PlayAndLuck
from games.mines.queued_solver import analysis, review, risks
from games.mines.rules import Action, Click, Position
from games.mines.solver.analysis import Analysis
from games.mines.solver.budget import OverBudget
from games.mines.solver.review import ClickVerdict, Judgement
from games.protocol import Json, Query


class StepForm(forms.Form):
    step = forms.IntegerField(label=_("Step"), required=False, min_value=0)


class ReviewStep(NamedTuple):
    """The board after `number` clicks, and the click that came next."""

    number: int
    frame: Frame
    analysis_url: str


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

    @cached_property
    def play_and_luck(self) -> PlayAndLuck | None:
        result = 1.0 if self.end.won else 0.0 if self.end.lost else None
        return PlayAndLuck.of(self.judgements.values(), result)

    def position_at(self, step: int) -> Position:
        return reduce(partial(rules.play, self.layout), self.clicks[:step], self.opening)

    def position_to_retry(self, step: int) -> Position:
        """On a dealt board only the first click was sure to be safe, so a retry never begins before it."""
        position = self.position_at(step)
        if self.dealt and position.all_closed:
            first_open = next((index for index, click in enumerate(self.clicks) if click.action is Action.OPEN), 0)
            opened = self.position_at(first_open + 1)
            if not opened.over:
                return opened
        return position

    def step(self, query: Query) -> ReviewStep:
        asked = cleaned(StepForm(query))["step"]
        number = self._deciding_step() if asked is None else min(asked, self.last_step)
        if number == self.last_step:
            return ReviewStep(number, self._last_frame(), analysis_url(self.end))
        position = self.position_at(number)
        frame = self._frame(position, self.clicks[number], self.judgements.get(number))
        return ReviewStep(number, frame, analysis_url(position))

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

    def _frame(self, position: Position, click: Click, judgement: Judgement | None) -> Frame:
        cell_risks, caption = self._risks(position), verdicts.caption(position, click, judgement)
        if cell_risks is None:
            too_hard = gettext("The risks in this position are too hard to work out exactly, so none are shown.")
            caption = joined(caption, too_hard)
        frame = Frame(
            position.grid, position.view, caption, verdicts.key(judgement), cell_risks or {}, clicked=click.cell
        )
        if judgement is None:
            return frame
        if judgement.win_chance is not None and isinstance(result := analysis(position), Analysis):
            frame = replace(frame, win_chances=result.win_chances)
        explanation = (self._explain(position, judgement, cell_risks) if judgement.mistake else None) or Explanation([])
        best = judgement.best_cell
        # A hint breaks ties in its own way, and the review must not seem to overrule it.
        if explanation.safe_cell is not None or best is None or best == click.cell or judgement.hinted:
            return replace(frame, best=explanation.safe_cell, explanation=explanation)
        better = Part(verdicts.better_click(position, judgement, best))
        return replace(frame, best=best, explanation=Explanation([*explanation.parts, better]))

    def _last_frame(self) -> Frame:
        explanation = None if self.end.over else explain_safe_cell(self.end, None)
        return Frame(
            self.layout.grid,
            board_html.final_marks(self.layout, self.end),
            gettext("The end of the game."),
            best=explanation.safe_cell if explanation else None,
            explanation=explanation,
        )

    def _explain(
        self, position: Position, mistake: Judgement, cell_risks: dict[int, float] | None
    ) -> Explanation | None:
        """Why a click was a mistake. For a chord that opened several certain mines, the first is explained."""
        certain = [cell for cell in rules.targets(position, mistake.cell) if cell_risks and cell_risks[cell] == 1]
        if certain:
            return explain_try(position, certain[0])
        return explain_safe_cell(position, mistake.cell) if mistake.verdict is ClickVerdict.NEEDLESS_GUESS else None

    def _risks(self, position: Position) -> dict[int, float] | None:
        if self.dealt and position.all_closed:
            return {}  # no mine has been laid yet
        try:
            return risks(position)
        except OverBudget:
            return None
