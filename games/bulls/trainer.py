"""Drills and insights for Bulls & Cows. The solver is imported late, because NumPy is slow to load."""

from random import Random

from django.utils.translation import gettext_lazy as _

from common import queues
from games.bulls import wording
from games.bulls.rules import read_code, read_position
from games.bulls.solver.steps import Pattern, solve
from games.bulls.visible_state import VisibleBulls
from games.protocol import Json
from training.protocol import Trainer
from training.solver_results import Drill, Study


class BullsTrainer(Trainer):
    task = _("Exactly one number fits these answers. Find it.")
    field = "guess"
    pattern_names = wording.PATTERN_NAMES
    patterns = [pattern.value for pattern in Pattern]

    def make(self, rng: Random, difficulty: int, pattern: str | None) -> Drill:
        from games.bulls.solver.drills import make_drill

        return queues.SOLVING.run(make_drill, rng, difficulty, pattern)

    def read_answer(self, drill: Drill, text: str) -> str:
        return read_code(text, drill.position["length"], leading_zero=drill.position["leading_zero"])

    def is_right(self, drill: Drill, answer: str) -> bool:
        return bool(answer == drill.solution["secret"])

    def question(self, drill: Drill) -> Json:
        setup, clues = read_position(drill.position)
        return {"setup": setup, "clues": clues}

    def explanation(self, drill: Drill, answer: str) -> Json:
        setup, clues = read_position(drill.position)
        steps = queues.SOLVING.once(solve, setup, clues) or ()
        return self.question(drill) | {
            "secret": drill.solution["secret"],
            "misfit": answer and wording.misfit_text(answer, clues),
            "steps": [(self.pattern_names[step.pattern], wording.step_text(step, clues)) for step in steps],
        }

    def study(self, visible: VisibleBulls) -> Study:
        from games.bulls.solver.study import study

        return queues.REVIEWING.run(study, visible.setup, visible.clues, visible.hinted)
