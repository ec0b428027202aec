"""The rules of a duel."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from common.refusal import Refusal, gettext_noop
from games.bulls.duel import computer
from games.bulls.duel.sheets import sheets_of
from games.bulls.game_type import Bulls
from games.bulls.rules import read_code
from games.protocol import AnyGameType, Json
from games.puzzles import Puzzle
from games.registry import GAME_TYPES
from rooms.formats.base import Format
from rooms.models import MOST_MINUTES, EntryStatus, Room, Round, RoundEntry, RoundSettings, Seat
from rooms.state import RoomState, RoomStatus

STALL = timedelta(minutes=3)  # a player who owes a guess for this long loses
WIN, DRAW = 2, 1  # points


class Duel(Format):
    key = "duel"
    fewest_players = most_players = 2
    takes_computers = head_to_head = shows_moves = True
    fixed_minutes = MOST_MINUTES
    title = _("Duel")
    tagline = _("Guess each other's secret.")
    scoring_note = _("A win is 2 points, and a draw 1.")
    clock_label = _("Time to guess")
    template_folder = "games/bulls/duel"

    def page_context(self, state: RoomState, seat: Seat | None) -> Json:
        return {
            "sheets": sheets_of(state),
            "to_guess": [entry for entry in state.entries.values() if state.running and self.may_move(state, entry)],
            "stall_minutes": STALL.seconds // 60,
        }

    def result_label(self, entry: RoundEntry) -> str:
        won_unsolved = entry.points == WIN and not entry.won
        if won_unsolved and not RoundEntry.objects.filter(round=entry.round_id, voided=True).exists():
            return gettext("Won: the opponent stopped")
        return entry.label

    def headline(self, names: str, winners: Sequence[RoundEntry]) -> str:
        return gettext("%(names)s wins!") % {"names": names} if len(winners) == 1 else gettext("It's a draw.")

    def game_types(self) -> list[AnyGameType]:
        return [GAME_TYPES[Bulls.key]]

    def check_settings(self, settings: RoundSettings) -> None:
        if settings.game_type.key != Bulls.key:
            raise Refusal(gettext_noop("A duel is played in Bulls & Cows. Choose that game, or a race."))
        if settings.puzzle.chosen:
            raise Refusal(gettext_noop("Leave the secret empty here. In a duel, each of you sets one in the room."))

    def check_start(self) -> None:
        raise Refusal(gettext_noop("A duel starts when both players are ready."))

    def read_secret(self, room: Room, typed: str) -> str:
        """A player who types nothing leaves the secret to chance."""
        return read_code(typed, room.spec["length"], leading_zero=room.spec["leading_zero"]) if typed.strip() else ""

    def new_round(self, room: Room) -> Round:
        return Round(level=room.level, spec=room.spec)

    def puzzles(self, running: Round, seats: Sequence[Seat]) -> list[Puzzle]:
        return [Puzzle(running.level_info, running.spec | {"secret": opponent.secret}) for opponent in reversed(seats)]

    def may_move(self, state: RoomState, entry: RoundEntry) -> bool:
        """Nobody gets two guesses ahead. A player who is behind when the other finishes may still draw level."""
        opponent = _opponent(state.entries.values(), entry)
        if opponent.in_play:
            return entry.in_play and entry.turn <= opponent.turn
        return entry.in_play and entry.turn < opponent.turn and opponent.status in (EntryStatus.WON, EntryStatus.LOST)

    def move_computers(self, state: RoomState) -> bool:
        """The computer guesses after the player does, so that nobody waits for it to begin."""
        for seat, entry in state.contestants if state.status == RoomStatus.PLAYING else ():
            is_behind = entry.turn < _opponent(state.entries.values(), entry).turn
            if seat.computer and is_behind and self.may_move(state, entry):
                computer.guess(seat, entry)
                return True
        return False

    def deadline(self, state: RoomState) -> datetime | None:
        if not (state.running and state.entries):  # the entries are gone if the room was deleted as it was read
            return None
        latest_guess = timedelta(milliseconds=max(entry.elapsed_ms for entry in state.entries.values()))
        return min(state.running.limit_at, state.running.starts_at + latest_guess + STALL)

    def stalled(self, state: RoomState) -> list[RoundEntry]:
        """The computer never stalls, because it only ever waits for the player."""
        deadline = self.deadline(state)
        if not (state.running and deadline) or state.now < deadline or deadline == state.running.limit_at:
            return []
        return [entry for seat, entry in state.contestants if not seat.computer and self.may_move(state, entry)]

    def score(self, entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
        def forfeits(entry: RoundEntry) -> bool:
            return entry.status in (EntryStatus.GAVE_UP, EntryStatus.STALLED) or entry in voided

        def beats(entry: RoundEntry, opponent: RoundEntry) -> bool:
            return not forfeits(entry) and (forfeits(opponent) or (entry.won and opponent.status == EntryStatus.LOST))

        pairs = [(entry, _opponent(entries, entry)) for entry in entries]
        for entry, opponent in pairs:
            # Finding the secret wins only once the opponent has had as many guesses.
            if opponent.won and entry.status == EntryStatus.STOPPED and entry.turn >= opponent.turn:
                entry.status = EntryStatus.LOST
        for entry, opponent in pairs:
            entry.rank = 2 if beats(opponent, entry) else 1
            entry.points = WIN if beats(entry, opponent) else DRAW if entry.rank == 1 and not forfeits(entry) else 0


def _opponent(entries: Collection[RoundEntry], entry: RoundEntry) -> RoundEntry:
    return next(other for other in entries if other != entry)


DUEL = Duel()
