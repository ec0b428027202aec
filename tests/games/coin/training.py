"""A lesson and a drill: name the side that lies underneath."""

from dataclasses import dataclass

from common.refusal import Refusal
from tests.games.coin.game_type import SIDES
from training.protocol import Example, Lesson, ReasoningStep, Trainer
from training.solver_results import Drill

TASK = "Which side lies underneath?"


def other(side):
    return SIDES[1 - SIDES.index(side)]


def read_side(text):
    if text not in SIDES:
        raise Refusal("Call heads or tails.")
    return text


@dataclass(frozen=True)
class NameTheOtherSide:
    showing: str

    field = "call"
    task = TASK

    def read(self, text):
        return read_side(text)

    def is_right(self, answer):
        return answer == other(self.showing)

    def page(self, answer):
        reasons = [f"It shows {self.showing}, so {other(self.showing)} lies underneath."] if answer else []
        return {"showing": self.showing, "choices": SIDES, "reasons": reasons}


LESSONS = [
    Lesson(
        game_key="coin",
        slug="two-sides",
        title="Two sides",
        paragraphs=["A coin has two sides."],
        example=Example(NameTheOtherSide("heads"), "tails"),
        exercises=[NameTheOtherSide("tails"), NameTheOtherSide("heads")],
        patterns=["other-side"],
    )
]


class CoinTrainer(Trainer):
    task = room_task = paper_task = TASK
    field = "call"
    pattern_names = {"other-side": "The other side"}
    patterns = ["other-side"]

    def make(self, rng, difficulty, pattern):
        showing = rng.choice(SIDES)
        return Drill({"showing": showing}, {"side": other(showing)}, "other-side", difficulty)

    def read_answer(self, drill, text):
        return read_side(text)

    def is_right(self, drill, answer):
        return answer == drill.solution["side"]

    def question(self, drill):
        return drill.position | {"choices": SIDES}

    def explanation(self, drill, answer):
        return drill.position | drill.solution

    def picture(self, drill):
        return drill.position

    def solved_picture(self, drill, counts):
        return drill.position | drill.solution

    def reasoning(self, drill):
        return [ReasoningStep("The other side", "A coin has two sides.", self.solved_picture(drill, {}))]
