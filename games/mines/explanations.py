"""Why a cell was a good or a bad one to open, for reviews, lessons and drills."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from common.templatetags.formats import percent
from games.mines.panels import Panel, panels
from games.mines.queued_solver import examine, safest
from games.mines.rules import Position
from games.mines.solver.hint import Hint


class Part(NamedTuple):
    """A sentence, and the panels that prove it."""

    text: str
    panels: Sequence[Panel] = ()


class Explanation(NamedTuple):
    parts: Sequence[Part]
    safe_cell: int | None = None  # a better cell, if the one that was tried is not safe


def explain_try(position: Position, cell: int) -> Explanation:
    """What the numbers say about a closed cell. If it is not safe, also how to find a safe one nearby."""
    tried = examine(position, cell)
    about = describe(position, tried)
    if tried and not tried.risk:
        return Explanation([about])
    if tried and (on_the_way := [min(step.safe) for step in tried.steps if step.safe]):
        return Explanation([about], on_the_way[-1])
    better = explain_safe_cell(position, cell)
    return better._replace(parts=[about, *better.parts])


def explain_safe_cell(position: Position, near: int | None) -> Explanation:
    """How to find a safe cell near the given one. The explanation is empty if no cell is safe."""
    found = safest(position, near)
    if found is None:
        return Explanation([_too_hard()])
    if found.risk:
        return Explanation([])
    return Explanation([Part(_("Here is how to find a safe cell."), panels(position, found.steps))], found.cell)


def describe(position: Position, found: Hint | None) -> Part:
    if found is None:
        return _too_hard()
    if not found.steps:
        text = _("The numbers do not settle that cell: its chance of a mine is %(risk)s.")
        return Part(text % {"risk": percent(found.risk)})
    text = _("That cell is a mine. Here is why.") if found.risk else _("That cell is safe. Here is why.")
    return Part(text, panels(position, found.steps))


def _too_hard() -> Part:
    return Part(_("This position is too hard to work out exactly."))
