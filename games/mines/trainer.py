"""Drills and insights for Minesweeper."""

from random import Random

from django.utils.translation import gettext_lazy as _

from common import lanes
from common.refusal import Refusal, gettext_noop
from games.mines import asking, wording
from games.mines.forms import read_cell
from games.mines.rules import HIDDEN
from games.mines.solver.drills import PATTERNS, make_drill
from games.mines.solver.study import study
from games.mines.visible_state import VisibleMines
from games.protocol import Json
from training.protocol import Trainer
from training.solver_results import Drill, Study


class MinesTrainer(Trainer):
    task = _("Open a cell that is certainly safe. A lucky guess counts as wrong.")
    field = "cell"
    pattern_names = wording.PATTERN_NAMES
    patterns = PATTERNS

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill:
        return lanes.SOLVING.run(make_drill, rng, difficulty, pattern)

    def read_answer(self, drill: Drill, text: str) -> str:
        position = asking.read_position(**drill.position)
        cell = read_cell(text, position.grid)
        if cell is None or position.view[cell] != HIDDEN:
            raise Refusal(gettext_noop("Choose a closed cell that has no flag."))
        return "{},{}".format(*position.grid.place(cell))

    def is_right(self, drill: Drill, answer: str) -> bool:
        return answer in [f"{row},{col}" for row, col in drill.solution["safe"]]

    def question(self, drill: Drill) -> Json:
        return {"question": asking.ask(asking.read_position(**drill.position))}

    def explanation(self, drill: Drill, answer: str) -> Json:
        position = asking.read_position(**drill.position)
        tried = read_cell(answer, position.grid)
        return {"question": asking.shown(position) if tried is None else asking.answered(position, tried)}

    def study(self, visible: VisibleMines) -> Study | None:
        if (replay := visible.replay) is None:
            return None
        return lanes.REVIEWING.run(study, replay.layout, replay.opening, replay.clicks, replay.dealt, replay.hinted)
