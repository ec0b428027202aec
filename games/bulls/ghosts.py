"""A finished game of Bulls & Cows as a ghost. The race shows its answers, which say nothing without its guesses."""

from collections.abc import Hashable, Mapping
from itertools import pairwise

from django.utils.translation import gettext

from games.bulls import levels, rules
from games.bulls.visible_state import VisibleBulls
from games.puzzles import Level, Puzzle
from training.ghosts.protocol import Checkpoint, Split


class BullsGhosts:
    def puzzle(self, visible: VisibleBulls, level: Level) -> Puzzle | None:
        return Puzzle(level, levels.puzzle(visible.setup, visible.secret).spec) if visible.secret else None

    def checkpoints(self, visible: VisibleBulls, elapsed_ms: int) -> list[Checkpoint]:
        """A game that stored no times makes its guesses at an even pace."""
        clues, numbers = visible.clues, range(1, len(visible.clues) + 1)
        times = visible.times or [elapsed_ms * number // len(clues) for number in numbers]
        return [Checkpoint(0, 0, "")] + [
            Checkpoint(at_ms, rules.progress(visible.setup, clues[:number]), f"{_name(number)} · {clue.answer}")
            for number, clue, at_ms in zip(numbers, clues, times, strict=True)
        ]

    def splits(self, visible: VisibleBulls) -> Mapping[Hashable, Split]:
        """A winner spent no time on the guesses that they did not need."""
        if not visible.times:
            return {}
        pauses = [after - before for before, after in pairwise([0, *visible.times])]
        pauses += [0] * (visible.guesses_left if visible.won else 0)
        return {
            number: Split(_name(number), ms, f"#guess-{min(number, len(visible.clues))}")
            for number, ms in enumerate(pauses, 1)
        }


def _name(number: int) -> str:
    return gettext("Guess %(number)d") % {"number": number}
