"""A chain of steps as panels: a few words each, and the marks that draw them on the board."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.mines import board_html, wording
from games.mines.grid import Grid
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.clues import covered
from games.mines.solver.hint import steps_worth_telling
from games.mines.solver.steps import Case, Step

# These are CSS classes from marks.css. Each applies only together with `proof`, which the next move removes.
CLUE, BROKEN = "proof clue", "proof clue broken"
TOUCHED, SHARED, SUPPOSED = "proof touched", "proof touched shared", "proof supposed"
NEW_MINE, NEW_SAFE = "proof is-mine", "proof is-safe"
KNOWN_MINE, KNOWN_SAFE = "proof is-mine known", "proof is-safe known"

WHOLE_BOARD = 9  # a picture of a board with a longer side shows only the part that matters


class Picture(NamedTuple):
    grid: Grid
    cells: SafeString


@dataclass(frozen=True)
class Panel:
    position: Position
    title: str
    text: str
    marks: Mapping[int, str]  # the CSS classes of the cells that this panel is about
    known: Mapping[int, str] = field(default_factory=dict)  # and of those that earlier panels settled

    @property
    def highlights(self) -> dict[int, str]:
        """The CSS class of each marked cell. A proved mine that already has a flag needs none."""
        view = self.position.view
        known = {cell: css for cell, css in self.known.items() if (css, view[cell]) != (KNOWN_MINE, FLAG)}
        return known | dict(self.marks)

    @property
    def doubts_a_flag(self) -> bool:
        """Whether the reasoning treats a flagged cell as unknown, which the page then explains."""
        return any(self.position.view[cell] == FLAG for cell, css in self.marks.items() if css in (TOUCHED, SHARED))

    @property
    def places(self) -> str:
        """The marks in words, for a screen reader."""
        names = {BROKEN: _("outlined"), CLUE: _("outlined"), SUPPOSED: "?", NEW_MINE: _("mine"), NEW_SAFE: _("safe")}
        names |= {_lettered(letter): letter for letter in "ABCD"}
        named = ((names[css], cell) for cell, css in self.marks.items() if css in names)
        return "; ".join(f"{name}: {board_html.place_name(self.position.grid, cell)}" for name, cell in named)

    @property
    def picture(self) -> Picture:
        """A small board for this panel, without the flags that no step has proved."""
        grid, cells = self._window()
        view, highlights = self.position.view, self.highlights
        marks = (HIDDEN if view[cell] == FLAG and self.known.get(cell) != KNOWN_MINE else view[cell] for cell in cells)
        moved = {index: highlights[cell] for index, cell in enumerate(cells) if cell in highlights}
        return Picture(grid, board_html.picture(grid, "".join(marks), highlights=moved))

    def without_safe_cells(self) -> "Panel":
        """The panel with its safe cells unmarked, so that a hint leaves them for the player to find."""
        return replace(self, marks={cell: TOUCHED if css == NEW_SAFE else css for cell, css in self.marks.items()})

    def _window(self) -> tuple[Grid, Sequence[int]]:
        grid = self.position.grid
        if max(grid.rows, grid.cols) <= WHOLE_BOARD:
            return grid, range(grid.size)
        near = {other for cell in self.marks for other in (cell, *grid.neighbours[cell])}
        rows, cols = (range(min(axis), max(axis) + 1) for axis in zip(*map(grid.place, near), strict=True))
        return Grid(len(rows), len(cols)), [grid.cell(row, col) for row in rows for col in cols]


def panels(position: Position, steps: tuple[Step, ...]) -> list[Panel]:
    """A panel for each step, except those that only find obvious mines which the player has flagged."""
    told = steps_worth_telling(position, steps)
    found: list[Panel] = []
    known: dict[int, str] = {}
    for step in steps:
        if step.case:
            found += _case(position, step, step.case, known)
        elif step in told:
            found.append(_panel(position, step, known))
        known = known | _settled(step)
    return found


def _panel(position: Position, step: Step, known: dict[int, str]) -> Panel:
    letters = wording.letters(step)
    marks = {clue.origin: _lettered(letters[clue.origin]) if letters else CLUE for clue in step.clues}
    for cell in sorted(covered(step.clues)):
        marks[cell] = SHARED if sum(cell in clue.cells for clue in step.clues) > 1 else TOUCHED
    marks |= dict.fromkeys(sorted(step.mines), NEW_MINE) | dict.fromkeys(sorted(step.safe), NEW_SAFE)
    return Panel(position, str(wording.PATTERN_NAMES[step.pattern]), wording.step_text(position, step), marks, known)


def _case(position: Position, step: Step, case: Case, known: dict[int, str]) -> Iterator[Panel]:
    supposed = dict.fromkeys(step.cells, SUPPOSED)
    numbers = {clue.origin: CLUE for clue in step.clues}
    title = str(wording.PATTERN_NAMES[step.pattern])
    yield Panel(position, title, wording.supposition(step), numbers | supposed, known)
    for following in case.steps:
        yield replace(_panel(position, following, known | supposed), title=_("If so…"))
        known = known | _settled(following)
    broken = {clue.origin: BROKEN for clue in case.broken}
    yield Panel(position, _("That cannot be"), wording.failure(position, step, case), broken | supposed, known)


def _settled(step: Step) -> dict[int, str]:
    return dict.fromkeys(step.mines, KNOWN_MINE) | dict.fromkeys(step.safe, KNOWN_SAFE)


def _lettered(letter: str) -> str:
    return f"{CLUE} letter-{letter.lower()}"
