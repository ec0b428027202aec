"""How the chance of winning moved through an exact ending: what the player gave away, and what the mines did."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from common import charts
from common.sentences import joined
from common.templatetags.formats import percent
from games.mines.solver.review import ClickVerdict, Judgement

MOST_LABELLED = 4  # guesses; more figures would overlap
ROUNDING = 1e-9


class EndingGuess(NamedTuple):
    """The chance of winning before a guess, once its cell was chosen, and once the mines had answered."""

    turn: int
    before: float
    chosen: float
    after: float | None  # None if the game was then given up


class Segment(NamedTuple):
    start: tuple[int, int]
    end: tuple[int, int]
    kind: str  # "choice" or "luck"


class Label(NamedTuple):
    x: int
    y: int
    text: str


@dataclass(frozen=True)
class PlayAndLuck:
    """The first chance, less what was given away, plus the luck, is the result: 1 for a win and 0 for a loss."""

    guesses: tuple[EndingGuess, ...]

    @classmethod
    def of(cls, judgements: Iterable[Judgement], result: float | None) -> Self | None:
        """Covers the guesses after the last one that is not exact. None if there are none."""
        guesses: list[EndingGuess] = []
        for each in reversed(list(judgements)):
            if each.verdict is ClickVerdict.SAFE:
                continue
            if each.win_chance is None or each.best_win_chance is None:
                break
            guesses.append(EndingGuess(each.turn, each.best_win_chance, each.win_chance, result))
            result = each.best_win_chance
        return cls(tuple(reversed(guesses))) if guesses else None

    @property
    def given_away(self) -> float:
        return sum(guess.before - guess.chosen for guess in self.guesses)

    @property
    def luck(self) -> float:
        return sum(guess.after - guess.chosen for guess in self.guesses if guess.after is not None)

    @property
    def summary(self) -> str:
        figures = {
            "first": percent(self.guesses[0].before),
            "given": percent(round(self.given_away, 9)),
            "luck": percent(round(abs(self.luck), 9)),
        }
        play = _("Your choices gave away %(given)s.") if self.given_away else _("Your choices gave nothing away.")
        luck = _("Good luck added %(luck)s.") if self.luck > 0 else _("Bad luck took %(luck)s.")
        start = _("You began the ending with a %(first)s chance of winning.")
        return joined(start % figures, play % figures, luck % figures if abs(self.luck) > ROUNDING else "")

    @property
    def segments(self) -> list[Segment]:
        pairs = enumerate(pairwise(self._points))
        return [Segment(start, end, "luck" if index % 2 else "choice") for index, (start, end) in pairs]

    @property
    def labels(self) -> Iterator[Label]:
        """Each chance that differs from the one before it; or, of many, the first and the last."""
        chances = self._chances
        for index, ((x, y), chance) in enumerate(zip(self._points, chances, strict=True)):
            is_new = len(self.guesses) <= MOST_LABELLED and chance != chances[index - 1]
            if is_new or index in (0, len(chances) - 1):
                yield Label(x, y, percent(chance))

    @property
    def click_labels(self) -> list[Label]:
        """The number of each click, under its choice."""
        every = -(-len(self.guesses) // charts.MOST_LABELS)
        choices = zip(self.guesses, self.segments[::2], strict=True)
        middles = [(guess.turn + 1, (choice.start[0] + choice.end[0]) // 2) for guess, choice in choices]
        text = _("Click %(number)s") if len(self.guesses) <= MOST_LABELLED else "%(number)s"
        return [Label(x, charts.HEIGHT - 6, text % {"number": number}) for number, x in middles[::every]]

    @property
    def _chances(self) -> list[float]:
        later = (chance for guess in self.guesses for chance in (guess.chosen, guess.after) if chance is not None)
        return [self.guesses[0].before, *later]

    @property
    def _points(self) -> list[tuple[int, int]]:
        return charts.line(self._chances, ceiling=1).points
