"""The interface that each game implements. `games.registry` lists the implementations."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from django.db.models import Model, TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.puzzles import Level, Puzzle, PuzzleForm
from games.rivals import Rivals

Json = dict[str, Any]
Query = Mapping[str, Any]  # a form's fields, by name
State = TypeVar("State", bound=Model)
Move = TypeVar("Move")
PlayResult = TypeVar("PlayResult", bound="MoveResult")


class Status(TextChoices):
    PLAYING = "playing", _("In play")
    WON = "won", _("Won")
    LOST = "lost", _("Lost")
    GAVE_UP = "gave_up", _("Gave up")

    @classmethod
    def after(cls, *, won: bool, lost: bool) -> "Status":
        return cls.WON if won else cls.LOST if lost else cls.PLAYING


class Suspicion(StrEnum):
    """Why a result is held for a moderator: it was too fast, or too lucky."""

    PACE = "pace"
    LUCK = "luck"


class Stat(NamedTuple):
    """A number that is stored for each finished game. History sorts by it, and its CSV has a column for it."""

    key: str  # in queries
    title: StrOrPromise
    field: str  # as a lookup from `GameSession`
    lowest_first: bool = False


class Style(NamedTuple):
    """A stricter way to play, told from a finished game's moves. History and leaderboards filter by it."""

    key: str  # in `GameSession.style`, and the name of the filter's checkbox
    title: StrOrPromise


class Control(NamedTuple):
    """Something that each player chooses for themselves, on the page of controls."""

    key: str  # in the form, and where it is stored
    title: StrOrPromise
    choices: Mapping[str, StrOrPromise]
    default: str
    help_text: StrOrPromise = ""


ON_OFF = {"on": pgettext_lazy("a switch", "On"), "off": pgettext_lazy("a switch", "Off")}


class ScoreNotes(NamedTuple):
    """How results are counted, in the player's words."""

    best: StrOrPromise  # over the leaderboard of best results
    average: StrOrPromise  # over the leaderboard of averages
    stats: StrOrPromise  # under a player's table
    speed: StrOrPromise = ""  # over the leaderboard of speed, if it has one


class MoveCount(NamedTuple):
    """A game's own words for a score that counts moves. The last three are plurals, for `% {"count": ...}`."""

    title: StrOrPromise  # of a column
    best_title: StrOrPromise
    chart_title: StrOrPromise
    amount: StrOrPromise
    solved: StrOrPromise  # a pupil's mark
    solved_in_time: StrOrPromise  # a result to share, which also takes `time`


@dataclass(frozen=True, kw_only=True)
class MoveResult:
    """What some moves do to a game, before it is stored. A game type subclasses this with what its `store` needs."""

    turns: int  # how many of them changed the game
    status: Status
    starts_clock: bool = True
    kilobytes: int = 0  # to count against the player's quota, which already covers a game's first 100 moves
    changes: Json = field(default_factory=dict)  # for the page's script


class VisibleState(Protocol):
    """What one reader may see of a game. Pages, exports, hints and reviews are made from this alone."""

    def export(self) -> Json:
        """The game type's own part of `export.json`."""

    def settings(self) -> dict[str, str]:
        """The new-game form's fields for another game like this one."""

    @property
    def level(self) -> Level:
        """The level of a random game with those settings."""

    def page(self, query: Query) -> Json:
        """The context of `play.html`."""

    def hint_export(self) -> Json:
        """`hint.json`: the hint for this turn, whole."""

    def reply(self, result: MoveResult | None) -> Json:
        """The game type's own part of the reply to a move. With no result, it holds the whole position."""

    def review_page(self, query: Query) -> Json:
        """The context of `review.html`."""

    def review_export(self) -> list[Json]:
        """The entries of `review.json`."""


class GameType(Protocol[State, Move, PlayResult]):
    """How a game is played. `State` is the model that holds its puzzle, one-to-one by a field named `game`."""

    key: str  # in URLs and the database, and the name of its template folder
    title: StrOrPromise
    levels: Mapping[str, Level]  # by key, CUSTOM among them
    default_level: Level
    daily_level: Level
    # A race draws one puzzle for all its players, where the game's puzzles are not all equally hard.
    one_puzzle_per_race: bool = False
    form: type[PuzzleForm]
    state_name: str  # the related name of `State`
    urls: str = ""  # the module with its own routes, if it has any
    kept_after_move: Sequence[str] = ()  # the move form's fields that a page without scripts gets back
    draft_fields: Sequence[str] = ()  # those that hold a choice or a draft, which a hint or a refusal must not wipe
    pausable: bool = False
    controls: Sequence[Control] = ()  # what a player can choose on the page of controls, besides sounds
    setting_fields: Sequence[str] = ()  # the fields of `State` that tell custom games apart
    move_count: MoveCount | None = None  # if a score is a count of moves, and not milliseconds
    score_notes: ScoreNotes
    stats: Sequence[Stat] = ()  # `glossary.html` explains them
    speed: Stat | None = None  # the statistic in `GameSession.speed`, which has its own leaderboard
    style: Style | None = None
    rivals: Rivals | None = None  # if the computer can race in it

    def puzzle(self, level: Level) -> Puzzle:
        """A random puzzle at a ranked level."""

    def given_puzzle(self, state: State) -> Puzzle | None:
        """The same puzzle again, if a person set its answer."""
        return None

    def puzzle_at(self, state: State, turn: int) -> Puzzle | None:
        """A game as it stood after so many moves, to be played on from there. None if the type has no way to."""
        return None

    def for_event(self, puzzle: Puzzle) -> Puzzle:
        """What a challenge or an assignment stores: settings from which `draw` gives equally hard puzzles."""
        return puzzle

    def draw(self, puzzle: Puzzle) -> Puzzle:
        """Settle all that chance would decide, so that the clock can start at once. An answer that is set stays."""

    def summary(self, spec: Json) -> str:
        """A puzzle's settings in a few words, which give nothing away."""

    def form_fields(self, spec: Json) -> Json:
        """What the new-game form would hold to ask for a puzzle's settings again. Never its answer."""
        return {}

    def answer(self, spec: Json) -> Json:
        """The context of `answer.html`, for a puzzle whose spec holds its answer."""

    def create(self, game_id: int, spec: Json) -> bool:
        """Store a new game's state, and say whether its clock starts now."""

    def read_moves(self, state: State, fields: Mapping[str, Sequence[str]]) -> Sequence[Move]:
        """The moves that a form or a message holds, or raise `Refusal`."""

    def play(self, state: State, moves: Sequence[Move]) -> PlayResult:
        """Apply the rules until the moves or the game end, or raise `Refusal`. Writes nothing."""

    def store(self, state: State, result: PlayResult, clock_ms: int) -> None:
        """Write what `play` worked out. The game's row is locked, and its turn already counts these moves."""

    def hinted_moves(self, state: State) -> Iterable[str | int] | None:
        """The moves that a hint now gives away, so that a review does not credit them. It may wait for a solver.

        None means that the solver has no hint for this position.
        """
        return ()

    def progress(self, state: State) -> float:
        """How far a game has got, from 0 to 1. Rivals see it, so it must not help them."""
        return 0

    def score(self, state: State, *, won: bool) -> int | None:
        """The number that `best` and `average` rank a finished game by."""

    def measure(self, state: State) -> None:
        """Store a finished game's statistics, and set `speed` and `style` on its row, which the caller saves."""
        return

    def visible(self, state: State, *, with_moves: bool, with_answer: bool) -> VisibleState:
        """For `games.access` alone to call. Without its moves, a game looks as if nothing had been opened or tried."""

    def suspects(self, recent: Sequence[State]) -> tuple[Suspicion, Sequence[State]]:
        """Given a player's latest results, newest first: which are too fast or too lucky to be honest."""


AnyGameType = GameType[Any, Any, Any]
