"""A room as it stands at one moment, and all that follows from that without another query."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Self

from django.db.models import Sum
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.visitors import Visitor
from rooms.models import AWAY, STALL, EntryStatus, Presence, Room, Round, RoundEntry, Seat

LOBBY, COUNTDOWN, PLAYING, FINISHED = "lobby", "countdown", "playing", "finished"


@dataclass(frozen=True)
class RoomState:
    room: Room
    seats: list[Seat]  # in the order of joining
    round: Round | None  # the latest
    entries: dict[int, RoundEntry]  # of that round, by seat id
    now: datetime

    @classmethod
    def of(cls, room: Room) -> Self:
        latest = room.rounds.order_by("-number").first()
        entries = {entry.seat_id: entry for entry in latest.entries.order_by("pk")} if latest else {}
        seats = room.seats.select_related("player").defer("player__date_joined", "player__last_login")  # slow to read
        return cls(room, list(seats.order_by("pk")), latest, entries, timezone.now())

    @classmethod
    def read(cls, room_id: int) -> Self:
        return cls.of(Room.objects.get(pk=room_id))

    @property
    def running(self) -> Round | None:
        return self.round if self.round and not self.round.ended_at else None

    @property
    def status(self) -> str:
        if self.running:
            return COUNTDOWN if self.now < self.running.starts_at else PLAYING
        return FINISHED if self.round else LOBBY

    @property
    def number(self) -> int:
        """Of the latest round, or 0."""
        return self.round.number if self.round else 0

    @cached_property
    def summary(self) -> str:
        """The game of the running round, or else of the next, in words that give nothing away."""
        played = self.running or self.room
        level = played.level_info
        return f"{played.game_type.title} · {level.title if level.ranked else played.game_type.summary(played.spec)}"

    def seat_of(self, visitor: Visitor) -> Seat | None:
        """Someone who signs in keeps the seat that they took as a guest, until they leave it."""
        as_guest = self._by_holder.get(visitor.guest_key)
        if not visitor.player:
            return as_guest
        kept = as_guest if as_guest and as_guest.presence != Presence.LEFT else None
        return self._by_holder.get(visitor.player.pk, kept)

    @cached_property
    def _by_holder(self) -> dict[int | str, Seat]:
        return {holder: seat for seat in self.seats if (holder := seat.player_id or seat.guest_key)}

    def nicknames_beside(self, seat: Seat | None) -> list[str]:
        return [other.name for other in self.seats if other.name and other != seat]

    def is_away(self, seat: Seat) -> bool:
        return not seat.computer and self.now - seat.seen_at > AWAY

    @cached_property
    def hosts(self) -> list[Seat]:
        """While the host is away or has left, whoever came first stands in."""
        by_right = [seat for seat in self.seats if seat.is_host and seat.is_in]
        here = [seat for seat in self.seats if seat.is_in and not seat.computer and not self.is_away(seat)]
        if self.room.gate or not here or any(seat.is_host for seat in here):
            return by_right
        return here[:1]

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.plays]

    @cached_property
    def points(self) -> Counter[int]:
        """The points of all rounds, by seat id. This is the one property that makes a query."""
        sums = RoundEntry.objects.filter(round__room=self.room).values_list("seat").annotate(Sum("points"))
        return Counter(dict(sums))

    @cached_property
    def listed(self) -> list[Seat]:
        """The players, and those who have left something in the tables."""
        return [seat for seat in self.seats if seat.plays or self.is_in_round(seat) or self.points[seat.pk]]

    def is_in_round(self, seat: Seat) -> bool:
        """Whether the latest round shows the seat. Removing a player takes them only out of a round that is on."""
        entry = self.entries.get(seat.pk)
        return entry is not None and (entry.rank is not None or not seat.is_removed)

    @property
    def starters(self) -> list[Seat]:
        """Who would be in the next round, if it began now."""
        return [seat for seat in self.players if not self.is_away(seat) and seat.sits_out != self.number + 1]

    @property
    def all_ready(self) -> bool:
        starters = self.starters
        return not self.running and len(starters) >= 2 and all(seat.ready or seat.computer for seat in starters)

    def sits_out(self, seat: Seat) -> bool:
        """Whether they set the answer of the running round, or else of the next."""
        return seat.sits_out == self.number + (not self.running)

    def is_late(self, seat: Seat) -> bool:
        """Whether a race is on that the seat should be in, and is not."""
        racing = self.running is not None and not self.room.is_duel
        return racing and seat.plays and not self.sits_out(seat) and seat.pk not in self.entries

    @property
    def deadline(self) -> datetime | None:
        """When the running round ends, unless someone moves first in a duel."""
        if not self.running:
            return None
        if not self.room.is_duel:
            return self.running.limit_at
        latest_guess = timedelta(milliseconds=max(entry.elapsed_ms for entry in self.entries.values()))
        return min(self.running.limit_at, self.running.starts_at + latest_guess + STALL)

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and self.now >= self.deadline

    @property
    def should_end(self) -> bool:
        if not self.running:
            return False
        can_go_on = self.may_guess if self.room.is_duel else lambda entry: entry.in_play
        return self.is_overdue or not any(map(can_go_on, self.entries.values()))

    def rival(self, entry: RoundEntry) -> RoundEntry:
        return next(other for other in self.entries.values() if other.pk != entry.pk)

    def may_guess(self, entry: RoundEntry) -> bool:
        """In a duel nobody gets two guesses ahead, and whoever is behind when the other ends may draw level."""
        rival = self.rival(entry)
        if rival.in_play:
            return entry.in_play and entry.turn <= rival.turn
        return entry.in_play and entry.turn < rival.turn and rival.status in (EntryStatus.WON, EntryStatus.LOST)
