"""A verdict on every click of a game, from what the player could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play, targets
from games.mines.solver.budget import DEFAULT_STATES, Budget, OverBudget
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import risk_of_any, weigh

GAME_STATES = 3_000_000
RECKLESS = 0.1  # a forced guess with this much more risk than it needed is a mistake


class Verdict(StrEnum):
    FIRST = "first"
    SAFE = "safe"
    FORCED_GUESS = "forced_guess"  # no cell was safe
    NEEDLESS_GUESS = "needless_guess"
    UNKNOWN = "unknown"  # past the budget


@dataclass(frozen=True)
class Judgement:
    turn: int
    cell: int
    risk: float | None  # for a chord, the chance that any cell which it opens is a mine
    lowest_risk: float | None
    verdict: Verdict
    hinted: bool = False  # a hint gave away a cell that it opened, so the skill is not the player's

    @property
    def mistake(self) -> bool:
        if self.risk is None or self.lowest_risk is None:
            return False
        return self.verdict is Verdict.NEEDLESS_GUESS or self.risk == 1 or self.risk - self.lowest_risk >= RECKLESS


class _Open(NamedTuple):
    turn: int
    cell: int
    before: Position
    after: Position


def review(
    layout: Layout, start: Position, clicks: tuple[Click, ...], dealt: bool, hinted: tuple[int, ...] = ()
) -> tuple[Judgement, ...]:
    """Judge each `open`. The layout only replays the game; if `dealt`, its first click was made safe."""
    opens = list(_opens(layout, start, clicks))
    if not opens:
        return ()
    *earlier, last = opens

    # The loser asks about the last click, so it has the first call on the budget.
    budget = Budget(GAME_STATES)
    ending = _judge(last, Knowledge(last.before), budget, dealt)

    known = Knowledge(start)
    judgements = []
    for move in earlier:
        judgements.append(_judge(move, known, budget, dealt))
        known.advance(move.after, targets(move.before, move.cell))
    return tuple(
        replace(judgement, hinted=True) if _follows_hint(move, judgement, hinted) else judgement
        for move, judgement in zip(opens, (*judgements, ending), strict=True)
    )


def _follows_hint(move: _Open, judgement: Judgement, hinted: tuple[int, ...]) -> bool:
    """A mistake is always the player's own."""
    return not judgement.mistake and any(cell in hinted for cell in targets(move.before, move.cell))


def _opens(layout: Layout, position: Position, clicks: tuple[Click, ...]) -> Iterator[_Open]:
    for turn, click in enumerate(clicks):
        before, position = position, play(layout, position, click)
        if click.action is Action.OPEN:
            yield _Open(turn, click.cell, before, position)


def _judge(move: _Open, known: Knowledge, budget: Budget, dealt: bool) -> Judgement:
    turn, cell, position, _ = move
    stepped_on = targets(position, cell)
    if known.safe.issuperset(stepped_on):
        return Judgement(turn, cell, 0.0, 0.0, Verdict.SAFE)
    if position.closed_count == position.grid.size:
        risk = 0.0 if dealt else position.mine_count / position.grid.size
        return Judgement(turn, cell, risk, risk, Verdict.FIRST)
    try:
        with budget.at_most(DEFAULT_STATES):
            risks = weigh(known, budget)
            doubtful = [risks[target] for target in stepped_on if risks[target]]
            risk = risk_of_any(known, stepped_on, budget) if len(doubtful) > 1 else sum(doubtful)
    except OverBudget:
        return Judgement(turn, cell, None, None, Verdict.UNKNOWN)
    known.learn(risks)
    if not risk:
        return Judgement(turn, cell, 0.0, 0.0, Verdict.SAFE)
    if not known.safe:
        return Judgement(turn, cell, risk, min(risks.values()), Verdict.FORCED_GUESS)
    return Judgement(turn, cell, risk, 0.0, Verdict.NEEDLESS_GUESS)
