"""A finished game's mistakes, for insights and for drills."""

from games.mines.layout import Layout
from games.mines.rules import Click, Position, play
from games.mines.solver.drills import drill_from
from games.mines.solver.hint import hint
from games.mines.solver.review import Verdict, review
from games.mines.solver.steps import main_pattern
from training.solver_results import MOST_SLIPS, Slip, Study


def study(
    layout: Layout, position: Position, clicks: tuple[Click, ...], dealt: bool, hinted: tuple[int, ...] = ()
) -> Study:
    judgements = review(layout, position, clicks, dealt, hinted)
    judged = [each for each in judgements if each.verdict is not Verdict.UNKNOWN]
    to_blame = judged[-1].mistake if judged and judged[-1] is judgements[-1] else None

    needless = [each.turn for each in judged if each.verdict is Verdict.NEEDLESS_GUESS][-MOST_SLIPS:]
    slips = []
    for turn, click in enumerate(clicks[: max(needless, default=-1) + 1]):
        if turn in needless and (slip := _slip(layout, position, click.cell)) and slip not in slips:
            slips.append(slip)
        position = play(layout, position, click)
    own = sum(not each.hinted for each in judged)
    return Study(own, sum(each.mistake for each in judged), to_blame, tuple(slips))


def _slip(layout: Layout, position: Position, cell: int) -> Slip | None:
    missed = hint(position, cell)
    if missed is None or not missed.steps:
        return None
    return Slip(main_pattern(missed.steps).value, drill_from(layout, position, cell))
