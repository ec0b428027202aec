"""What a room asks of its format: how a round is dealt, when it ends, and how it is scored."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from datetime import datetime

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.protocol import AnyGameType, Json
from games.puzzles import Puzzle
from games.registry import GAME_TYPES
from games.rivals import Plan
from rooms.models import COUNTDOWN, DEFAULT_MINUTES, MOST_PLAYERS, Room, Round, RoundEntry, RoundSettings, Seat
from rooms.state import RoomState

DEFAULT_TEMPLATES = "rooms/format"


class Format(ABC):
    """The rules of one kind of room. If it has games, they need a `rooms.modes.RoomMode` with the same key."""

    key: str  # stored in `Room.format`

    # Who plays

    fewest_players = 1
    most_players = MOST_PLAYERS
    takes_computers = False  # the host can seat the game's rivals, if it has any
    takes_latecomers = False
    # Each player's result depends on the other's. So a host who plays cannot remove the other, and loses by ending.
    head_to_head = False
    host_starts = False  # players do not get ready
    has_games = True  # each player of a round gets a `GameSession`, with one of the format's `puzzles`
    countdown = COUNTDOWN
    default_minutes = DEFAULT_MINUTES
    fixed_minutes = 0  # the longest that a round may last, if the host does not choose that

    # Its pages

    title: StrOrPromise
    tagline: StrOrPromise
    scoring_note: StrOrPromise  # under the table of points
    clock_label: StrOrPromise = _("Time left")
    template_folder = DEFAULT_TEMPLATES  # a template here replaces the default one of the same name
    page_folder = "rooms"  # where its room.html and screen.html are
    # Everyone sees every move, in the format's `moves.html` and `beside_game.html`. Otherwise they see only progress.
    shows_moves = False
    # A player's status, rank and points are shown only to that player and to the room's own host.
    private_results = False

    def page_context(self, state: RoomState, seat: Seat | None) -> Json:
        """More context for the format's templates, as they are shown to this seat."""
        return {}

    def round_facts(self, state: RoomState, seat: Seat | None) -> list[object]:
        """What this seat's page shows of the latest round. The page is fetched again when that changes."""
        entry = state.entries.get(seat.pk) if seat else None
        results = [] if state.running else [(each.rank, each.points, each.voided) for each in state.entries.values()]
        return [entry and entry.status, results]

    def answer(self, ended: Round) -> Json | None:
        """The context of the game's `answer.html`, if all the players of the round were looking for one answer."""
        return None

    def level_label(self, played: Round) -> StrOrPromise:
        return played.level_info.title

    def result_label(self, entry: RoundEntry) -> str:
        return entry.label

    def headline(self, names: str, winners: Sequence[RoundEntry]) -> str:
        """Announce those who came first in a round. There is at least one."""
        words = gettext("%(names)s wins!") if len(winners) == 1 else gettext("%(names)s share the win!")
        return words % {"names": names}

    # Before a round

    def game_types(self) -> list[AnyGameType]:
        """The games that it can be played in, the default one first."""
        return list(GAME_TYPES.values())

    @abstractmethod
    def check_settings(self, settings: RoundSettings) -> None:
        """Raise `Refusal` if no round can be played with these settings."""

    def check_start(self) -> None:
        """Raise `Refusal` if the host may not start a round before everyone is ready."""
        return

    def read_secret(self, room: Room, typed: str) -> str:
        """What a player who gets ready has set for the others to find, for `Seat.secret`. May raise `Refusal`."""
        return ""

    @abstractmethod
    def new_round(self, room: Room) -> Round:
        """An unsaved round with its `spec`. This may be slow, because it runs before any lock is taken."""

    def plan_computers(self, new: Round, seats: Sequence[Seat]) -> dict[Seat, Plan]:
        """The whole game of each of these computers that is to play without a `GameSession`. This may be slow too."""
        return {}

    def puzzles(self, running: Round, seats: Sequence[Seat]) -> list[Puzzle]:
        """One puzzle for each seat. This must be quick, because it runs while the room's row is locked."""
        return [Puzzle(running.level_info, running.spec)] * len(seats)

    # During a round

    def is_late(self, state: RoomState, seat: Seat) -> bool:
        """Whether the seat should be dealt into the running round."""
        is_open = self.takes_latecomers and state.running is not None
        return is_open and seat.plays and not state.sits_out(seat) and seat.pk not in state.entries

    def may_move(self, state: RoomState, entry: RoundEntry) -> bool:
        return entry.in_play

    def move_computers(self, state: RoomState) -> bool:
        """Make any move that a computer player owes, and say whether there was one. No transaction is open."""
        return False

    def deadline(self, state: RoomState) -> datetime | None:
        """When the running round ends if nobody moves."""
        return state.running.limit_at if state.running else None

    def should_end(self, state: RoomState) -> bool:
        if (deadline := self.deadline(state)) is None:
            return False
        return state.now >= deadline or not any(self.may_move(state, entry) for entry in state.entries.values())

    def stalled(self, state: RoomState) -> list[RoundEntry]:
        """The players who forfeit a round that is about to end, because they kept the others waiting."""
        return []

    @abstractmethod
    def score(self, entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
        """Set each entry's `rank` and `points`. The `voided` entries come last, with no points."""
