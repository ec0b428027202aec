"""Minesweeper's new-game form, and the reading of clicks."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, repeat

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from common.refusal import Refusal, gettext_noop
from common.responses import reason, refusal_in
from games.mines import levels
from games.mines.buttons import Button
from games.mines.click_log import TimedClick
from games.mines.dealing import deal
from games.mines.files.text import read_text, write_text
from games.mines.files.upload import read_file
from games.mines.grid import MAX_SIDE, MIN_SIDE, Grid
from games.mines.rules import Action
from games.puzzles import CUSTOM, PuzzleForm

MAX_CLICKS = 100
ACTIONS = frozenset({*Action, Button.BOTH, Button.LEFT})
CELL = re.compile(r"\s*([0-9]{1,2})\s*,\s*([0-9]{1,2})\s*")
TIME = re.compile(r"[0-9]{1,12}")


def _side(label: StrOrPromise) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        help_text=_("2 to 50"),
        initial=12,
        min_value=MIN_SIDE,
        max_value=MAX_SIDE,
        required=False,
    )


class MinesForm(PuzzleForm):
    level = forms.ChoiceField(
        label=_("Level"),
        required=False,
        choices=[(level.name, level.title) for level in (*levels.PLAIN, CUSTOM)],
    )
    rows = _side(_("Rows"))
    cols = _side(_("Columns"))
    mines = forms.IntegerField(
        label=_("Mines"), help_text=_("At least 1, and fewer than the cells"), initial=20, min_value=1, required=False
    )
    no_guess = forms.BooleanField(
        label=_("No-guess"),
        help_text=_("Logic alone solves the board from your first click."),
        required=False,
    )
    layout = forms.CharField(
        label=_("Paste a board"),
        help_text=_("A line for each row: * for a mine and . for a safe cell. x/., O/P and 1/0 work too."),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 5, "spellcheck": "false", "placeholder": "..*.\n....\n*..."}),
    )
    layout_file = forms.FileField(
        label=_("Or upload one"), help_text=_("Text, CSV or MBF, up to 256 KB."), required=False
    )

    answer_fields = ("layout", "layout_file")

    def clean(self) -> None:
        data = self.cleaned_data
        # A browser empties a file field when the form is shown again.
        self.show_again(lost_answer="on" if self.files else "")
        name = data.get("level") or levels.BEGINNER.name
        if name in levels.SIZES:
            self.ignore("rows", "cols", "mines", "layout", "layout_file")
            grid, mine_count, _min_bbbv = levels.SIZES[name]
            self.puzzle = levels.random_puzzle(grid, mine_count, no_guess=data["no_guess"])
        elif self._gives_layout():
            self.ignore("rows", "cols", "mines")
            self._clean_layout()
        elif data["lost_answer"]:
            self.add_error("layout_file", _("Choose your file again, or send the form once more for a random board."))
        else:
            self.require("rows", "cols", "mines")
            self._clean_size()

    def _gives_layout(self) -> bool:
        sized = any(name in self.data for name in ("rows", "cols", "mines"))
        return bool(self.data.get("layout", "").strip() or self.files or ("layout" in self.data and not sized))

    def _clean_layout(self) -> None:
        if self.errors:
            return
        text, file = self.cleaned_data["layout"], self.cleaned_data["layout_file"]
        try:
            layout = read_file(file.name, file.read()) if file else read_text(text)
            if file and text.split() not in ([], layout.rows):
                raise Refusal(gettext_noop("Paste a board or upload one, not both."))
        except Refusal as refusal:
            self.add_error("layout_file" if file else "layout", reason(refusal))
            return
        self.puzzle = levels.given_puzzle(layout)
        if file:
            self.show_again(layout=write_text(layout), lost_answer="")

    def _clean_size(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        grid = Grid(data["rows"], data["cols"])
        with refusal_in(self, "mines"):
            if data["mines"] >= grid.size:
                raise Refusal(
                    gettext_noop("A %(rows)d×%(cols)d board holds at most %(most)d mines."),
                    rows=grid.rows,
                    cols=grid.cols,
                    most=grid.size - 1,
                )
            self.puzzle = levels.random_puzzle(grid, data["mines"], no_guess=data["no_guess"])
            if data["no_guess"] and not self.puzzle.level.ranked:
                # A trial deal, so that too many mines are refused here and not at the first click.
                deal(grid, data["mines"], grid.centre, no_guess=True)


def read_cell(text: str, grid: Grid) -> int | None:
    match = CELL.fullmatch(text)
    if match and int(match[1]) < grid.rows and int(match[2]) < grid.cols:
        return grid.cell(int(match[1]), int(match[2]))
    return None


def read_cells(texts: Sequence[str], grid: Grid) -> list[int]:
    if len(texts) > MAX_CLICKS:
        raise Refusal(gettext_noop("One request holds at most %(most)d clicks."), most=MAX_CLICKS)
    cells = [cell for text in texts if (cell := read_cell(text, grid)) is not None]
    if len(cells) != len(texts):
        raise Refusal(
            gettext_noop("That cell is not on the board, which runs from 0,0 to %(row)d,%(col)d."),
            row=grid.rows - 1,
            col=grid.cols - 1,
        )
    return cells


def read_clicks(fields: Mapping[str, Sequence[str]], grid: Grid) -> list[TimedClick]:
    cells = read_cells(fields.get("cell", ()), grid)
    actions = fields.get("action") or [Action.OPEN.value] * len(cells)
    if not cells or len(cells) != len(actions) or not ACTIONS.issuperset(actions):
        raise Refusal(gettext_noop("A move needs a cell and an action, which is open or flag."))
    times = (int(at_ms) if TIME.fullmatch(at_ms) else None for at_ms in fields.get("at_ms", ()))
    return list(map(TimedClick, actions, cells, chain(times, repeat(None))))
