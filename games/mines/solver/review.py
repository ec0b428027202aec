"""A verdict on every click of a game, from what the player could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play, targets
from games.mines.solver.budget import DEFAULT_STATES, Budget, OverBudget
from games.mines.solver.guess import SHARE_GIVEN_AWAY, Guesses
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount, risk_of_any

# Two budgets, so that one long search of an ending leaves no later click without its risk.
RISK_STATES_PER_GAME = 3_000_000
GUESS_STATES_PER_GAME = 3_000_000


class ClickVerdict(StrEnum):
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
    verdict: ClickVerdict
    mistake: bool = False
    best_cell: int | None = None  # the click itself if nothing was better. None past the budget
    # For a guess in an exact ending: the chance of winning after this click, and after the best one.
    win_chance: float | None = None
    best_win_chance: float | None = None
    hinted: bool = False  # a hint gave away a cell that it opened, so the skill is not the player's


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
    budgets = Budget(RISK_STATES_PER_GAME), Budget(GUESS_STATES_PER_GAME)
    last_judgement = _judge(last, Knowledge(last.before), *budgets, dealt)

    known = Knowledge(start)
    judgements = []
    for move in earlier:
        judgements.append(_judge(move, known, *budgets, dealt))
        known.advance(move.after, targets(move.before, move.cell))
    return tuple(
        replace(judgement, hinted=True) if _follows_hint(move, judgement, hinted) else judgement
        for move, judgement in zip(opens, (*judgements, last_judgement), strict=True)
    )


def _follows_hint(move: _Open, judgement: Judgement, hinted: tuple[int, ...]) -> bool:
    """A mistake is always the player's own."""
    return not judgement.mistake and any(cell in hinted for cell in targets(move.before, move.cell))


def _opens(layout: Layout, position: Position, clicks: tuple[Click, ...]) -> Iterator[_Open]:
    for turn, click in enumerate(clicks):
        before, position = position, play(layout, position, click)
        if click.action is Action.OPEN:
            yield _Open(turn, click.cell, before, position)


def _judge(move: _Open, known: Knowledge, budget: Budget, guess_budget: Budget, dealt: bool) -> Judgement:
    turn, cell, position, _ = move
    stepped_on = targets(position, cell)
    if known.safe.issuperset(stepped_on):
        return Judgement(turn, cell, 0.0, 0.0, ClickVerdict.SAFE, best_cell=cell)
    if position.all_closed:
        risk = 0.0 if dealt else position.mine_count / position.grid.size
        return Judgement(turn, cell, risk, risk, ClickVerdict.FIRST, best_cell=cell)
    try:
        with budget.at_most(DEFAULT_STATES):
            risks = LayoutCount(known, budget).risks()
            doubtful = [target for target in stepped_on if risks[target]]
            risk = risk_of_any(known, doubtful, budget) if len(doubtful) > 1 else sum(risks[each] for each in doubtful)
    except OverBudget:
        return Judgement(turn, cell, None, None, ClickVerdict.UNKNOWN)
    known.learn(risks)
    if not risk:
        return Judgement(turn, cell, 0.0, 0.0, ClickVerdict.SAFE, best_cell=cell)
    verdict = ClickVerdict.NEEDLESS_GUESS if known.safe else ClickVerdict.FORCED_GUESS
    judgement = Judgement(turn, cell, risk, min(risks.values()), verdict)
    return _judge_guess(judgement, risk, doubtful, known, Guesses(known, risks, guess_budget))


def _judge_guess(judgement: Judgement, risk: float, cells: list[int], known: Knowledge, guesses: Guesses) -> Judgement:
    """A click that gives away none of the chance of winning is never a mistake, even while another cell is safe."""
    grid, kept, chance = known.position.grid, guesses.share_kept(cells), guesses.ending.win_chance

    def distance(cell: int) -> tuple[float, int]:
        return grid.distance(cell, judgement.cell), cell

    if kept == 1:
        best, mistake = judgement.cell, False
    elif known.safe:
        best, mistake = min(known.safe, key=distance), kept is not None or guesses.looked_ahead
    elif kept is not None:
        best, mistake = guesses.best(distance).cell, 1 - kept >= SHARE_GIVEN_AWAY
    else:
        best = guesses.best(distance).cell
        mistake = risk == 1 or (cells != [best] and guesses.looks_much_worse(cells, risk))
    judgement = replace(judgement, mistake=mistake, best_cell=best)
    if kept is None or chance is None:
        return judgement
    return replace(judgement, win_chance=float(kept * chance), best_win_chance=float(chance))
