"""Drills and insights for Minesweeper."""

from random import Random

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from common import queues
from games.mines import guess_questions, questions, wording
from games.mines.forms import read_cell
from games.mines.solver.drills import PATTERNS, make_drill
from games.mines.solver.ending_drills import GUESSING, make_ending_drill
from games.mines.solver.study import study
from games.mines.visible_state import VisibleMines
from games.protocol import Json
from training.protocol import Trainer
from training.solver_results import Drill, Study


class MinesTrainer(Trainer):
    task = _("Open a cell that is certainly safe. A lucky guess counts as wrong.")
    field = "cell"
    pattern_names = {**wording.PATTERN_NAMES, GUESSING: _("Choosing a guess")}
    patterns = (*PATTERNS, GUESSING)

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill:
        if pattern == GUESSING:
            return queues.SOLVING.run(make_ending_drill, rng, difficulty)
        return queues.SOLVING.run(make_drill, rng, difficulty, pattern)

    def task_of(self, drill: Drill) -> StrOrPromise:
        return guess_questions.TASK if drill.pattern == GUESSING else self.task

    def read_answer(self, drill: Drill, text: str) -> str:
        position = questions.read_position(**drill.position)
        return "{},{}".format(*position.grid.place(questions.read_answer(position, text)))

    def is_right(self, drill: Drill, answer: str) -> bool:
        right = drill.solution["good" if drill.pattern == GUESSING else "safe"]
        return answer in [f"{row},{col}" for row, col in right]

    def question(self, drill: Drill) -> Json:
        return {"question": questions.ask(questions.read_position(**drill.position))}

    def explanation(self, drill: Drill, answer: str) -> Json:
        position = questions.read_position(**drill.position)
        tried = read_cell(answer, position.grid)
        if drill.pattern == GUESSING:
            return {"question": guess_questions.answered(position, tried)}
        return {"question": questions.solved(position) if tried is None else questions.answered(position, tried)}

    def study(self, visible: VisibleMines) -> Study | None:
        if (replay := visible.replay) is None:
            return None
        return queues.REVIEWING.run(study, replay.layout, replay.opening, replay.clicks, replay.dealt, replay.hinted)
