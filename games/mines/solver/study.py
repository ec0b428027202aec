"""A finished game's mistakes, for insights and for drills."""

from games.mines.layout import Layout
from games.mines.rules import Click, Position, play, targets
from games.mines.solver.drills import drill_from
from games.mines.solver.ending_drills import GUESSING, ending_drill_from
from games.mines.solver.hint import safest
from games.mines.solver.review import ClickVerdict, review
from games.mines.solver.steps import main_pattern
from training.solver_results import MAX_MISSED, MissedPattern, Study


def study(
    layout: Layout, position: Position, clicks: tuple[Click, ...], dealt: bool, hinted: tuple[int, ...] = ()
) -> Study:
    judgements = review(layout, position, clicks, dealt, hinted)
    judged = [each for each in judgements if each.verdict is not ClickVerdict.UNKNOWN]
    lost_by_mistake = judged[-1].mistake if judged and judged[-1] is judgements[-1] else None

    mistakes = [each for each in judged if each.mistake]
    needless = [each.turn for each in mistakes if each.verdict is ClickVerdict.NEEDLESS_GUESS][-MAX_MISSED:]
    # Opening a certain mine is a slip in reading the numbers, and says nothing about choosing a guess.
    poor = [each.turn for each in mistakes if each.verdict is ClickVerdict.FORCED_GUESS and each.risk != 1]
    poor = poor[-MAX_MISSED:]
    found = []
    for turn, click in enumerate(clicks[: max(needless + poor, default=-1) + 1]):
        if turn in needless and (missed := _missed_pattern(layout, position, click.cell)) and missed not in found:
            found.append(missed)
        elif turn in poor:
            found.append(MissedPattern(GUESSING, ending_drill_from(layout, position, targets(position, click.cell))))
        position = play(layout, position, click)
    own = sum(not each.hinted for each in judged)
    all_best = all(each.best_cell == each.cell for each in judgements)
    return Study(own, len(mistakes), lost_by_mistake, tuple(found), all_best)


def _missed_pattern(layout: Layout, position: Position, cell: int) -> MissedPattern | None:
    missed = safest(position, cell)
    if missed is None or not missed.steps:
        return None
    return MissedPattern(main_pattern(missed.steps).value, drill_from(layout, position, cell))
