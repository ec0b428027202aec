"""Drills and insights for Bulls & Cows. The solver is imported late, because NumPy is slow to load."""

from collections.abc import Mapping
from random import Random

from django.utils.translation import gettext_lazy as _

from common import queues
from games.bulls import wording
from games.bulls.rules import DIGITS, read_code, read_position
from games.bulls.solver.statements import Statement
from games.bulls.solver.steps import Pattern, solve
from games.bulls.visible_state import VisibleBulls
from games.protocol import Json
from training.protocol import ReasoningStep, Trainer
from training.solver_results import Drill, Study


class BullsTrainer(Trainer):
    task = _("Exactly one number fits these answers. Find it.")
    room_task = _("What must the number be?")
    paper_task = _(
        "Find each number. Its digits are all different, and 0 may come first. "
        "A counts the digits in the right place, and B those in the wrong place."
    )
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

    def picture(self, drill: Drill) -> Json:
        return self._picture(drill, [])

    def solved_picture(self, drill: Drill, counts: Mapping[str, int]) -> Json:
        secret = drill.solution["secret"]
        placed = [Statement(digit, place) for place, digit in enumerate(secret)]
        return self._picture(drill, placed + [Statement(digit, there=False) for digit in DIGITS if digit not in secret])

    def reasoning(self, drill: Drill) -> list[ReasoningStep]:
        setup, clues = read_position(drill.position)
        known: list[Statement] = []
        steps = []
        for step in queues.SOLVING.once(solve, setup, clues) or ():
            known += step.statements
            text = wording.step_text(step, clues)
            steps.append(ReasoningStep(self.pattern_names[step.pattern], text, self._picture(drill, known)))
        return steps

    def _picture(self, drill: Drill, known: list[Statement]) -> Json:
        """The answers, with a box for each place and the ten digits, filled in and marked as far as is known."""
        placed = {place: digit for digit, place, there in known if there and place is not None}
        marks = {digit: "in" if there else "out" for digit, place, there in known if there or place is None}
        return self.question(drill) | {
            "places": [placed.get(place, "") for place in range(drill.position["length"])],
            "digits": [(digit, marks.get(digit, "")) for digit in DIGITS],
        }

    def why_wrong(self, drill: Drill, answer: str) -> str:
        return wording.misfit_text(answer, read_position(drill.position)[1])

    def study(self, visible: VisibleBulls) -> Study:
        from games.bulls.solver.study import study

        return queues.REVIEWING.run(study, visible.setup, visible.clues, visible.hinted)
