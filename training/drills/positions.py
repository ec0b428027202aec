"""Positions for a whole class, on one pattern or a mix: a room's questions, and worksheets."""

from math import ceil, floor
from random import Random
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from training.registry import TRAINERS
from training.solver_results import Drill

MIX = _("A mix of patterns")


class Difficulty(NamedTuple):
    title: StrOrPromise
    rating: int
    # A mix takes its patterns from this stretch of a game's list, which runs from 0, the easiest, to 1.
    easiest: float
    hardest: float


DIFFICULTIES = {
    "easy": Difficulty(pgettext_lazy("positions", "Easy"), 500, 0, 0.4),
    "medium": Difficulty(pgettext_lazy("positions", "Medium"), 1000, 0.35, 0.75),
    "hard": Difficulty(pgettext_lazy("positions", "Hard"), 1600, 0.7, 1),
}
DEFAULT_DIFFICULTY = "easy"


def logic_patterns(game_key: str) -> dict[str, StrOrPromise]:
    """The names of the patterns whose answer logic alone reaches, by key, easiest first."""
    trainer = TRAINERS[game_key]
    return {key: trainer.pattern_names[key] for key in trainer.patterns if key not in trainer.chance_patterns}


def make_position(game_key: str, pattern: str, difficulty: str, *, index: int, rng: Random) -> Drill:
    """A mix takes its patterns in turn, by the position's `index`. This waits for a solver."""
    level = DIFFICULTIES[difficulty]
    if not pattern:
        patterns = list(logic_patterns(game_key))
        mix = patterns[floor(level.easiest * len(patterns)) : ceil(level.hardest * len(patterns))]
        pattern = mix[index % len(mix)]
    return TRAINERS[game_key].make(rng, level.rating, pattern)


def describe_choice(game_key: str, pattern: str, difficulty: str) -> str:
    return f"{logic_patterns(game_key).get(pattern, MIX)} · {DIFFICULTIES[difficulty].title}"


class PositionsForm(forms.Form):
    difficulty = forms.TypedChoiceField(
        label=_("Difficulty"),
        choices=[(key, each.title) for key, each in DIFFICULTIES.items()],
        required=False,
        empty_value=DEFAULT_DIFFICULTY,
    )

    def __init__(self, game_key: str, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = {"": MIX, **(logic_patterns(game_key) if game_key in TRAINERS else {})}
        self.fields["pattern"] = forms.ChoiceField(label=_("Pattern"), choices=choices, required=False)
        self.order_fields(["pattern"])
