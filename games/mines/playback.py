"""A review's timeline: the clicks that its script plays, and the guesses and pauses that it marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from django.utils.functional import cached_property
from django_stubs_ext import StrOrPromise

from games.mines import board_html, rules, verdicts
from games.mines.replay import Replay
from games.mines.rules import Action
from games.protocol import Json

MAX_PAUSES = 3
SHORTEST_PAUSE_MS = 500


class GuessMarker(NamedTuple):
    step: int
    at_ms: int
    across: str  # how far along the replay's slider it is, as a CSS percentage
    mistake: bool
    name: StrOrPromise


class Pause(NamedTuple):
    step: int  # the click that ended it
    ms: int
    visible: str  # the easiest thing that there was to see meanwhile, in words


@dataclass(frozen=True)
class Playback:
    replay: Replay
    times: Sequence[int]  # of each click
    elapsed_ms: int

    @cached_property
    def guesses(self) -> list[GuessMarker]:
        return [
            GuessMarker(
                step=step,
                at_ms=self.times[step],
                across=f"{self.times[step] / max(self.elapsed_ms, 1):.2%}",
                mistake=judgement.mistake,
                name=verdicts.NAMES[verdicts.key(judgement)],
            )
            for step, judgement in self.replay.judgements.items()
            if judgement.verdict in verdicts.GUESSES
        ]

    def longest_pauses(self) -> list[Pause]:
        gaps = [(later - earlier, step) for step, (earlier, later) in enumerate(pairwise([0, *self.times]))]
        replay = self.replay
        return [
            Pause(step, ms, verdicts.what_was_visible(replay.position_at(step), replay.clicks[step].cell))
            for ms, step in nlargest(MAX_PAUSES, gaps)
            if ms >= SHORTEST_PAUSE_MS
        ]

    def for_script(self) -> Json:
        return {
            "opening": self.replay.opening.view,
            "clicks": list(self._clicks()),
            "elapsed": self.elapsed_ms,
            "guesses": [guess.step for guess in self.guesses],
            "faces": board_html.faces(),
        }

    def _clicks(self) -> Iterator[Json]:
        after = self.replay.opening
        for click, at_ms in zip(self.replay.clicks, self.times, strict=True):
            before, after = after, rules.play(self.replay.layout, after, click)
            # A flag changes one cell. Comparing whole boards for up to 10,000 flags would be slow.
            flag = click.action is Action.FLAG
            changes = {click.cell: after.view[click.cell]} if flag else board_html.changes(before.view, after.view)
            yield {"at": at_ms, "cell": click.cell, "changes": changes}
