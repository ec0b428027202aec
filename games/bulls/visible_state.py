"""What a reader sees of a game of Bulls & Cows. The solver is imported late, because NumPy is slow to load."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from django.template.loader import render_to_string

from common import queues
from games.bulls import board, exports, levels, notes, verdicts, wording
from games.bulls.rules import DIGITS, Clue, Setup
from games.protocol import Json, MoveResult, Query
from games.puzzles import Level

if TYPE_CHECKING:
    from games.bulls.solver.hint import Hint
    from games.bulls.solver.review import GuessJudgement

MAX_DRAFT = 40


@dataclass(frozen=True)
class VisibleBulls:
    setup: Setup
    clues: tuple[Clue, ...]
    times: tuple[int, ...]  # of each guess, or empty if they are not known
    secret: str | None
    notes: str
    shows_hint: bool
    hinted: tuple[str, ...]  # the guesses that hints gave away; empty while the secret is hidden

    @property
    def guesses_left(self) -> int:
        return self.setup.max_guesses - len(self.clues)

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].answer.a == self.setup.length

    def export(self) -> Json:
        guesses = [{"guess": guess, "a": a, "b": b} for guess, (a, b) in self.clues]
        return asdict(self.setup) | {"guesses": guesses, "guesses_at_ms": list(self.times), "secret": self.secret}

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
            **(self._hint_page() if self.shows_hint else {}),
        }

    def hint_export(self) -> Json:
        return exports.hint_export(self.hint(), self.clues)

    def reply(self, result: MoveResult | None) -> Json:
        return {
            "guesses": self.export()["guesses"],
            "clues": render_to_string("games/bulls/clues.html", {"clues": self.clues}),
            "guesses_left": self.guesses_left,
        }

    def review_page(self, query: Query) -> Json:
        judgements = self._review()
        return board.board_context(self.setup, self.clues, judgements) | {
            "decided": judgements and verdicts.what_decided(judgements, self.setup.max_guesses),
            "end_url": "" if self.won else board.position_url(self.setup, self.clues),
        }

    def review_export(self) -> list[Json]:
        return [exports.judgement_export(judgement, self.clues) for judgement in self._review()]

    def _hint_page(self) -> Json:
        hint = self.hint()
        return {
            "hint": hint,
            "why_good": verdicts.why_good(hint),
            "known": wording.summary(hint.facts),
            "facts": wording.fact_lines(hint.facts, self.clues),
        }

    def hint(self) -> "Hint":
        from games.bulls.solver.hint import hint

        return queues.SOLVING.once(hint, self.setup, self.clues)

    def _review(self) -> "tuple[GuessJudgement, ...]":
        from games.bulls.solver.review import review

        return queues.REVIEWING.once(review, self.setup, self.clues, self.hinted)
