"""Minesweeper's five rivals. This module applies the rules, and `solver/rival.py` chooses the clicks."""

from random import Random
from typing import Any

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position, play
from games.mines.solver.rival import SKILLS, Player
from games.rivals import Plan, PlannedMove, Rivals


def plan(spec: dict[str, Any], rival: str, seed: int) -> Plan:
    layout = Layout(Grid(spec["rows"], spec["cols"]), spec["mines"])
    position = play(layout, Position.untouched(layout.grid, layout.mine_count), Click(Action.OPEN, spec["start"]))
    player = Player(SKILLS[rival], position, spec["start"], Random(seed))
    moves: list[PlannedMove] = []
    clock = 0.0
    while True:
        cell, seconds = player.choose()
        position = play(layout, position, Click(Action.OPEN, cell))
        clock += seconds
        moves.append(PlannedMove(round(clock * 1000), len(moves) + 1, position.progress))
        if position.over:
            return Plan(moves, position.won)
        player.see(position)


# The median winning times in milliseconds, rounded, from `benchmarks/rivals.py`. The easy rival never won at expert,
# so that time is an estimate from its pace.
MINES_RIVALS = Rivals(
    plan,
    usual_scores={
        "beginner": (190_000, 63_000, 22_000, 9100, 3400),
        "intermediate": (890_000, 310_000, 104_000, 43_000, 16_000),
        "expert": (2_600_000, 810_000, 280_000, 114_000, 43_000),
    },
)
