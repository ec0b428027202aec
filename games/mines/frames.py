"""A position with its risks, its best click and the proof. Reviews, the analysis board and drills draw it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.safestring import SafeString

from games.mines import board_html
from games.mines.explanations import Explanation
from games.mines.grid import Grid
from games.mines.panels import BROKEN


@dataclass(frozen=True)
class Frame:
    """What `games/mines/frame.html` shows."""

    grid: Grid
    marks: str
    caption: str = ""
    tone: str = ""  # the CSS class that colours the caption
    risks: Mapping[int, float] = field(default_factory=dict)
    win_chances: Mapping[int, float] | None = None  # known only in an exact ending
    best: int | None = None
    clicked: int | None = None  # the cell that was played, or that the visitor asked about
    at_fault: tuple[int, ...] = ()  # numbers that no layout fits
    explanation: Explanation | None = None
    pressable: bool = False

    @property
    def cells(self) -> SafeString:
        rings = ((self.clicked, "clicked"), (self.best, "hinted"))
        highlights = dict.fromkeys(self.at_fault, BROKEN)
        for cell, ring in rings:
            if cell is not None:
                highlights[cell] = f"{highlights.get(cell, '')} {ring}".lstrip()
        return board_html.picture(
            self.grid,
            self.marks,
            risks=self.risks,
            highlights=highlights,
            win_chances=self.win_chances,
            pressable=self.pressable,
        )
