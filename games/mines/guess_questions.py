"""An exact ending once it is answered: each click's chance of winning, and why one click wins more than another."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from common.sentences import joined
from common.templatetags.formats import percent
from games.mines import board_html, queued_solver
from games.mines.explanations import Explanation, Part
from games.mines.frames import Frame
from games.mines.questions import Question
from games.mines.rules import Position
from games.mines.solver.outcomes import Outcomes

TASK = gettext_lazy("No cell is certainly safe. Open the one that gives you the best chance of winning.")


def answered(position: Position, tried: int | None) -> Question:
    """`tried` is None for a player who asked to be shown."""
    found = queued_solver.outcomes(position)
    ways = ngettext("The mines can lie in %(count)d way.", "The mines can lie in %(count)d ways.", found.layouts)
    texts = [joined(ways % {"count": found.layouts}, _("Each cell shows your chance of winning if you open it."))]
    best = None
    if tried is not None:
        texts.append(joined(_verdict(found, tried), _why(position, found, tried)))
    if tried not in found.best:
        best = max(found.best, key=lambda cell: found.by_cell[cell].survives)
        name = _("A best guess is %(place)s.") % {"place": board_html.place_name(position.grid, best)}
        texts.append(joined(name, _why(position, found, best)))
    frame = Frame(
        position.grid, position.view, risks=found.risks, win_chances=found.win_chances, best=best, clicked=tried
    )
    return Question(frame.cells, position.mines_left, Explanation([Part(text) for text in texts]))


def _verdict(found: Outcomes, tried: int) -> str:
    if tried in found.best:
        return _("The circled cell is a best guess.")
    return _("The circled cell is nearly the best.") if tried in found.good else _("The circled cell is not the best.")


def _why(position: Position, found: Outcomes, cell: int) -> str:
    survives, wins = found.by_cell[cell]
    figures = {"ways": found.layouts, "safe": survives, "wins": wins, "risk": percent(found.risks[cell])}
    if wins == survives:
        reason = _("If it is safe, you need no other guess.")
    elif queued_solver.number_is_known(position, cell):
        reason = _("Its number is already known, so it tells you nothing new.")
    else:
        reason = _("After it, you may have to guess again.")
    unavoidable = cell in found.best and cell in found.in_fifty_fifty
    return joined(
        _("It is safe in %(safe)d of the %(ways)d ways, so its risk is %(risk)s.") % figures,
        _("It is in a 50/50, which you must guess sooner or later.") if unavoidable else reason,
        _("You win in %(wins)d of the %(ways)d.") % figures,
    )
