"""A quick look at a lost game, to tell whether its review has anything to teach."""

from games.mines.layout import MINE
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount
from games.mines.visible_state import VisibleMines

QUICK_STATES = 2000  # about half a millisecond, because the game's last move waits for the answer


def lost_by_luck(visible: VisibleMines) -> bool:
    """True if no cell was safer than the one that lost. A position that needs more work gives false."""
    view = visible.position.view
    if visible.no_guess or view.count(MINE) != 1:
        return False
    known = Knowledge(visible.position.without(MINE))
    if known.safe:
        return False
    try:
        risks = LayoutCount(known, Budget(QUICK_STATES)).risks()
    except OverBudget:
        return False
    return risks[view.index(MINE)] == min(risks.values())
