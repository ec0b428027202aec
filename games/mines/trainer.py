"""Drills and insights for Minesweeper."""

from collections.abc import Mapping
from random import Random

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from common import queues
from games.mines import board_html, guess_questions, questions, queued_solver, wording
from games.mines.explanations import describe, explain_safe_cell
from games.mines.forms import read_cell
from games.mines.panels import NEW_SAFE
from games.mines.rules import Position
from games.mines.solver.drills import PATTERNS, make_drill
from games.mines.solver.ending_drills import GUESSING, make_ending_drill
from games.mines.solver.study import study
from games.mines.visible_state import VisibleMines
from games.protocol import Json
from training.protocol import ReasoningStep, Trainer
from training.solver_results import Drill, Study


class MinesTrainer(Trainer):
    task = _("Open a cell that is certainly safe. A lucky guess counts as wrong.")
    room_task = _("Which cell is certainly safe?")
    paper_task = _("On each board, circle one grey cell that is certainly safe. A flag is a mine.")
    field = "cell"
    pattern_names = {**wording.PATTERN_NAMES, GUESSING: _("Choosing a guess")}
    patterns = (*PATTERNS, GUESSING)
    chance_patterns = (GUESSING,)

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill:
        if pattern == GUESSING:
            return queues.SOLVING.run(make_ending_drill, rng, difficulty)
        return queues.SOLVING.run(make_drill, rng, difficulty, pattern)

    def task_of(self, drill: Drill) -> StrOrPromise:
        return guess_questions.TASK if drill.pattern == GUESSING else self.task

    def read_answer(self, drill: Drill, text: str) -> str:
        position = _position(drill)
        return "{},{}".format(*position.grid.place(questions.read_answer(position, text)))

    def is_right(self, drill: Drill, answer: str) -> bool:
        right = drill.solution["good" if drill.pattern == GUESSING else "safe"]
        return answer in [f"{row},{col}" for row, col in right]

    def question(self, drill: Drill) -> Json:
        return {"question": questions.ask(_position(drill))}

    def explanation(self, drill: Drill, answer: str) -> Json:
        position = _position(drill)
        tried = read_cell(answer, position.grid)
        answered = guess_questions.answered if drill.pattern == GUESSING else questions.answered
        return {"question": answered(position, tried)}

    def picture(self, drill: Drill) -> Json:
        position = _position(drill)
        return {"cells": board_html.picture(position.grid, position.view), "mines_left": position.mines_left}

    def solved_picture(self, drill: Drill, counts: Mapping[str, int]) -> Json:
        position = _position(drill)
        safe = {position.grid.cell(row, col): NEW_SAFE for row, col in drill.solution["safe"]}
        by_cell = {questions.read_answer(position, answer): count for answer, count in counts.items()}
        cells = board_html.picture(position.grid, position.view, highlights=safe, counts=by_cell)
        names = "; ".join(board_html.place_name(position.grid, cell) for cell in safe)
        return {"cells": cells, "mines_left": position.mines_left, "places": f"{gettext('safe')}: {names}"}

    def reasoning(self, drill: Drill) -> list[ReasoningStep]:
        parts = explain_safe_cell(_position(drill), None).parts
        return [
            ReasoningStep(panel.title, panel.text, {"cells": panel.picture.cells, "places": panel.places}, True)
            for part in parts
            for panel in part.panels
        ]

    def name_answer(self, drill: Drill, answer: str) -> str:
        position = _position(drill)
        return board_html.place_name(position.grid, questions.read_answer(position, answer))

    def why_wrong(self, drill: Drill, answer: str) -> str:
        position = _position(drill)
        found = queued_solver.examine(position, questions.read_answer(position, answer))
        return gettext("That cell is a mine.") if found and found.risk == 1 else describe(position, found).text

    def study(self, visible: VisibleMines) -> Study | None:
        if (replay := visible.replay) is None:
            return None
        return queues.REVIEWING.run(study, replay.layout, replay.opening, replay.clicks, replay.dealt, replay.hinted)


def _position(drill: Drill) -> Position:
    return questions.read_position(**drill.position)
