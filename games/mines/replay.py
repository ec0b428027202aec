"""A finished game step by step, with the solver's verdicts in words."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial, reduce
from typing import NamedTuple

from django import forms
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _

from common.responses import cleaned
from games.mines import drawing, rules, verdicts
from games.mines.layout import Layout
from games.mines.rules import Click, Position
from games.mines.solver.budget import OverBudget
from games.mines.solver.review import Judgement, review
from games.mines.solver.risk import risks
from games.protocol import Json, Query

# Stepping through a game asks for the same verdicts again and again.
_review = lru_cache(maxsize=64)(review)


class StepForm(forms.Form):
    step = forms.IntegerField(label=_("Step"), required=False, min_value=0)


class Frame(NamedTuple):
    """The board after `step` clicks, and the click that came next."""

    step: int
    cells: SafeString
    caption: str
    verdict: str
    over_budget: bool


@dataclass(frozen=True)
class Replay:
    layout: Layout
    opening: Position
    clicks: tuple[Click, ...]
    end: Position
    dealt: bool

    @cached_property
    def judgements(self) -> dict[int, Judgement]:
        return {each.turn: each for each in _review(self.layout, self.opening, self.clicks, dealt=self.dealt)}

    @property
    def last_step(self) -> int:
        return len(self.clicks)

    @property
    def first_mistake(self) -> Judgement | None:
        return next(filter(verdicts.is_mistake, self.judgements.values()), None)

    @property
    def conclusion(self) -> str:
        return verdicts.conclusion(self.end, list(self.judgements.values()))

    def step_links(self, current: int) -> SafeString:
        """A link to each click. There may be 10,000, which is too many for a template's loop."""
        names = {verdict: escape(name) for verdict, name in verdicts.NAMES.items()}
        links = []
        for step in range(self.last_step):
            verdict, here = self._verdict(step), ' aria-current="step"' * (step == current)
            links.append(
                f'<a href="?step={step}#replay" class="step {verdict}" title="{names[verdict]}"{here}>{step + 1}</a>'
            )
        return mark_safe("".join(links))

    def frame(self, query: Query) -> Frame:
        step = cleaned(StepForm(query))["step"]
        if step is None:  # a loser comes to see the last click, and anyone else their first mistake
            mistake = self.first_mistake
            step = self.last_step - 1 if self.end.lost else mistake.turn if mistake else 0
        if step >= self.last_step:
            cells = drawing.picture(self.layout.grid, drawing.final_marks(self.layout, self.end), risks={}, lit={})
            return Frame(self.last_step, cells, str(_("The end of the game.")), "", over_budget=False)

        position = reduce(partial(rules.play, self.layout), self.clicks[:step], self.opening)
        heat, click, judgement = self._risks(position), self.clicks[step], self.judgements.get(step)
        lit = {click.cell: "clicked"}
        if judgement and judgement.safe_cell is not None:
            lit[judgement.safe_cell] = "hinted"
        cells = drawing.picture(position.grid, position.view, risks=heat or {}, lit=lit)
        caption = verdicts.caption(position, click, judgement)
        return Frame(step, cells, caption, self._verdict(step), over_budget=heat is None)

    def export(self) -> list[Json]:
        return [
            {
                "turn": each.turn,
                "cell": self.layout.grid.place(each.cell),
                "risk": each.risk,
                "lowest_risk": each.lowest_risk,
                "verdict": each.verdict,
            }
            for each in self.judgements.values()
        ]

    def _verdict(self, step: int) -> str:
        return self.judgements[step].verdict if step in self.judgements else verdicts.FLAGGED

    def _risks(self, position: Position) -> dict[int, float] | None:
        if self.dealt and position.closed_count == position.grid.size:
            return {}  # no mine has been laid yet
        try:
            return risks(position)
        except OverBudget:
            return None
