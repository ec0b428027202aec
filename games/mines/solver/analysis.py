"""Everything that the solver can say about one position, for the analysis board."""

from dataclasses import dataclass

from games.mines.rules import Position
from games.mines.solver.budget import Budget
from games.mines.solver.guess import GUESS_STATES, Guesses
from games.mines.solver.hint import Hint, safest
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount


@dataclass(frozen=True)
class Analysis:
    risks: dict[int, float]  # of every closed cell
    best: Hint | None  # None if every closed cell is a mine
    win_chances: dict[int, float] | None  # of opening each closed cell and then playing best, if the ending is exact


def analyse(position: Position) -> Analysis:
    """Raises `Contradiction` if no layout fits, and `OverBudget` if the layouts cannot be counted."""
    known = Knowledge(position)
    risks = LayoutCount(known, Budget()).risks()
    known.learn(risks)
    if not (known.safe or known.unknown):
        return Analysis(risks, None, None)
    guesses = Guesses(known, risks, Budget(GUESS_STATES))
    if known.safe:
        best = safest(position) or Hint(min(known.safe), 0.0)
    else:
        guess = guesses.best()
        best = Hint(guess.cell, risks[guess.cell], guess=guess)
    return Analysis(risks, best, _win_chances(guesses, risks))


def _win_chances(guesses: Guesses, risks: dict[int, float]) -> dict[int, float] | None:
    if (chance := guesses.ending.win_chance) is None:
        return None
    chances = {}
    for cell, risk in risks.items():
        if (kept := guesses.share_kept([cell]) if risk else 1) is None:
            return None
        chances[cell] = float(kept * chance)
    return chances
