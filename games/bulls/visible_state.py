"""What a reader sees of a game of Bulls & Cows. The solver is imported late, because NumPy is slow to load."""

from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from django.template.loader import render_to_string

from games.bulls import levels, notes
from games.bulls.chart import codes_left_chart
from games.bulls.rules import DIGITS, Clue, Setup
from games.protocol import Json, Level, MoveResult, Query

if TYPE_CHECKING:
    from games.bulls.solver.hint import Hint
    from games.bulls.solver.review import Judgement

MAX_DRAFT = 40


@dataclass(frozen=True)
class VisibleBulls:
    setup: Setup
    clues: tuple[Clue, ...]
    secret: str | None
    notes: str
    shows_hint: bool

    @property
    def guesses_left(self) -> int:
        return self.setup.max_guesses - len(self.clues)

    def export(self) -> Json:
        guesses = [{"guess": guess, "a": a, "b": b} for guess, (a, b) in self.clues]
        return asdict(self.setup) | {"guesses": guesses, "secret": self.secret}

    def settings(self) -> dict[str, str]:
        ticked = {name: "on" for name in ("leading_zero", "strict") if getattr(self.setup, name)}
        return {
            "level": "custom",
            "length": str(self.setup.length),
            "max_guesses": str(self.setup.max_guesses),
        } | ticked

    @property
    def level(self) -> Level:
        return levels.puzzle(self.setup).level

    def page(self, query: Query) -> Json:
        return {
            "draft": query.get("guess", "")[:MAX_DRAFT],
            "keys": [(digit, mark, notes.NEXT[mark]) for digit, mark in zip(DIGITS, self.notes, strict=True)],
            "hint": self._hint() if self.shows_hint else None,
        }

    def reply(self, result: MoveResult | None) -> Json:
        return {
            "guesses": self.export()["guesses"],
            "clues": render_to_string("games/bulls/clues.html", {"clues": self.clues}),
            "guesses_left": self.guesses_left,
        }

    def review_page(self, query: Query) -> Json:
        judgements = _review(self.setup, self.clues)
        counts = [judgements[0].before, *(judgement.remaining for judgement in judgements)] if judgements else []
        return {
            "judgements": judgements,
            "chart": codes_left_chart(counts),
            "sampled": any(judgement.sampled for judgement in judgements),
        }

    def review_export(self) -> list[Json]:
        return [asdict(judgement) | {"answer": str(judgement.answer)} for judgement in _review(self.setup, self.clues)]

    def _hint(self) -> "Hint":
        from games.bulls.solver.hint import hint

        return hint(self.setup, self.clues)


@lru_cache(maxsize=64)
def _review(setup: Setup, clues: tuple[Clue, ...]) -> "tuple[Judgement, ...]":
    from games.bulls.solver.review import review

    return review(setup, clues)
