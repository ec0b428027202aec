"""Nobody can call a coin better than by luck, so its rivals differ only in speed."""

from random import Random

from games.rivals import RIVALS, Plan, PlannedMove, Rivals

TIMES = (16_000, 8000, 4000, 2000, 1000)


def plan(spec, rival, seed):
    call = Random(seed).choice(["heads", "tails"])
    return Plan([PlannedMove(TIMES[RIVALS.index(rival)], turn=1, progress=0)], won=call == spec["side"])


COIN_RIVALS = Rivals(plan, usual_scores={"once": TIMES})
