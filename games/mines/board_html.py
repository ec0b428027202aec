"""A board as HTML. A template takes 70 ms to render 480 cells, so cells are joined from cached strings."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from common.templatetags.formats import percent
from games.mines.grid import Grid
from games.mines.layout import MINE, Layout
from games.mines.rules import FLAG, HIDDEN, Position

# These marks appear only once a game is over. The others are those of `Position.view`.
UNFOUND_MINE, WRONG_FLAG = "M", "X"


class Face(NamedTuple):
    """How a cell looks and is read out. The page's script gets the same faces, to update cells with."""

    css: str
    label: str
    html: str


def _icon(name: str) -> str:
    return f'<svg aria-hidden="true"><use href="#{name}"/></svg>'


def faces() -> Mapping[str, Face]:
    return _faces(get_language())


@lru_cache
def _faces(language: str) -> Mapping[str, Face]:
    return {
        HIDDEN: Face("shut", _("hidden"), ""),
        FLAG: Face("shut flag", _("flagged"), _icon("flag")),
        MINE: Face("hit", _("the mine that was hit"), _icon("blast")),
        UNFOUND_MINE: Face("mine", _("mine"), _icon("mine")),
        WRONG_FLAG: Face("shut wrong", _("wrong flag"), _icon("wrong-flag")),
        "0": Face("n0", _("empty"), ""),
        **{number: Face(f"n{number}", number, number) for number in "12345678"},
    }


def place_name(grid: Grid, cell: int) -> str:
    row, col = grid.place(cell)
    return _("row %(row)d, column %(col)d") % {"row": row + 1, "col": col + 1}


def changes(before: str, after: str) -> dict[int, str]:
    """Most moves change few cells, so the views are first compared in stretches, which is much quicker."""
    stretch = 32
    changed = (at for at in range(0, len(after), stretch) if before[at : at + stretch] != after[at : at + stretch])
    return {
        cell: mark for at in changed for cell, mark in enumerate(after[at : at + stretch], at) if mark != before[cell]
    }


def final_marks(layout: Layout, position: Position) -> str:
    """The view with the answer laid over it: every mine, and the flags that were wrong."""
    on_mine = {HIDDEN: FLAG if position.won else UNFOUND_MINE}
    on_safe = {FLAG: WRONG_FLAG}
    return "".join(
        (on_mine if secret == MINE else on_safe).get(mark, mark)
        for mark, secret in zip(position.view, layout.marks, strict=True)
    )


def buttons(grid: Grid, marks: str, *, highlights: Mapping[int, str], focus: int | None, disabled: bool) -> SafeString:
    """The rows of a board to play on. `highlights` gives some cells an extra CSS class."""
    heads, tails = _button_parts(grid, get_language())
    cells = [head + tails[mark] for head, mark in zip(heads, marks, strict=True)]
    for cell, css in highlights.items():
        cells[cell] = cells[cell].replace('class="', f'class="{css} ', 1)
    if focus is not None:
        cells[focus] = cells[focus].replace("<button", "<button autofocus", 1)
    html = _rows(grid, cells)
    return mark_safe(html.replace("<button", '<button type="button" aria-disabled="true"') if disabled else html)


@lru_cache(maxsize=32)
def _button_parts(grid: Grid, language: str) -> tuple[list[str], dict[str, str]]:
    """A button's HTML in two halves: the first by its cell, and the second by its mark."""
    heads = [
        '<td><button name="cell" value="{},{}" aria-label="{}: '.format(
            *grid.place(cell), escape(place_name(grid, cell))
        )
        for cell in range(grid.size)
    ]
    tails = {
        mark: f'{escape(face.label)}" class="{face.css}">{face.html}</button></td>' for mark, face in faces().items()
    }
    return heads, tails


def choices(grid: Grid, marks: str) -> SafeString:
    """The rows of a board on which only a hidden cell can be pressed."""
    (heads, tails), known = _button_parts(grid, get_language()), faces()
    cells = [
        head + tails[mark] if mark == HIDDEN else _static_cell(known[mark])
        for head, mark in zip(heads, marks, strict=True)
    ]
    return mark_safe(_rows(grid, cells))


def picture(
    grid: Grid,
    marks: str,
    *,
    risks: Mapping[int, float] = {},
    highlights: Mapping[int, str] = {},
    win_chances: Mapping[int, float] | None = None,
    counts: Mapping[int, int] = {},
    pressable: bool = False,
) -> SafeString:
    """The rows of a board with each closed cell's chance of a mine, and of winning, where those are given.

    A cell in `counts` has that number as a badge. On a `pressable` board, each cell is a button that sends `cell`.
    """
    known, chances = faces(), win_chances or {}
    best_chance = max(chances.values(), default=None)
    cells = []
    for cell, mark in enumerate(marks):
        face, attributes = _with_risk(known[mark], risks[cell]) if cell in risks else known[mark], ""
        if cell in chances and risks.get(cell) != 1:
            face = _with_win_chance(face, chances[cell], is_best=chances[cell] == best_chance)
            attributes = f' data-wins="{_whole_percent(chances[cell])}"'
        if cell in counts:
            attributes += f' data-count="{counts[cell]}"'
        if cell in highlights:
            face = face._replace(css=f"{face.css} {highlights[cell]}")
        cells.append(_pressable_cell(grid, cell, face, attributes) if pressable else _static_cell(face, attributes))
    return mark_safe(_rows(grid, cells))


def _static_cell(face: Face, attributes: str = "") -> str:
    label = escape(face.label)
    attributes = f'aria-label="{label}" title="{label}" class="{face.css}"{attributes}'
    return f'<td><span role="img" {attributes}>{face.html}</span></td>'


def _pressable_cell(grid: Grid, cell: int, face: Face, attributes: str) -> str:
    head, label = _button_parts(grid, get_language())[0][cell], escape(face.label)
    return f'{head}{label}" title="{label}" id="cell-{cell}" class="{face.css}"{attributes}>{face.html}</button></td>'


def solved_cells(layout: Layout) -> SafeString:
    marks = (UNFOUND_MINE if layout.is_mine(cell) else str(layout.number(cell)) for cell in range(layout.grid.size))
    return picture(layout.grid, "".join(marks))


def _with_risk(face: Face, risk: float) -> Face:
    if risk == 1 and face == faces()[FLAG]:
        return face._replace(label=f"{face.label}, {percent(risk)}")
    if risk in (0, 1):
        shade, html = ("sure-mine", _icon("mine")) if risk else ("sure-safe", _icon("tick"))
    else:
        shade = f"heat{sum(risk >= edge for edge in (0.1, 0.2, 0.35, 0.6))}"
        html = _whole_percent(risk)
    # A flag that nothing proves shrinks to a corner mark, to make room for the risk.
    return Face(f"{face.css} risk {shade}", f"{face.label}, {percent(risk)}", html)


def _with_win_chance(face: Face, chance: float, *, is_best: bool) -> Face:
    wins = _("chance of winning: %(chance)s") % {"chance": percent(chance)}
    return Face(f"{face.css} wins-most" if is_best else face.css, f"{face.label}, {wins}", face.html)


def _whole_percent(share: float) -> str:
    """Short enough for a cell. Only a certainty is written as 0% or 100%."""
    return percent(share) if share in (0, 1) else f"{min(max(round(share * 100), 1), 99)}%"


def _rows(grid: Grid, cells: list[str]) -> str:
    return "".join(f"<tr>{''.join(cells[start : start + grid.cols])}</tr>" for start in range(0, grid.size, grid.cols))
