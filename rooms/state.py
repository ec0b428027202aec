"""A room as it stands at one moment. What depends on the room's format is in `rooms.formats`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Self

from django.db.models import Sum
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.visitors import Visitor
from games.models import GameSession
from rooms.models import AWAY, Presence, Room, Round, RoundEntry, Seat


class RoomStatus(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    FINISHED = "finished"


def own_seat(seats: Iterable[Seat], visitor: Visitor) -> Seat | None:
    """Someone who signs in without a seat keeps the one that they took as a guest, until they leave it."""
    player_id, as_guest = visitor.player and visitor.player.pk, None
    for seat in seats:
        if player_id and seat.player_id == player_id:
            return seat
        if seat.guest_key == visitor.guest_key and not (player_id and seat.presence == Presence.LEFT):
            as_guest = seat
    return as_guest


@dataclass(frozen=True)
class RoomState:
    """Once it has been read, only `points` and `listed` make another query.

    Sockets and pages share one, so it caches nothing that is translated.
    """

    room: Room
    seats: list[Seat]  # in the order of joining
    round: Round | None  # the latest
    entries: dict[int, RoundEntry]  # of that round, by seat id
    now: datetime

    @classmethod
    def of(cls, room: Room) -> Self:
        latest = room.rounds.order_by("-number").first()
        entries = {entry.seat_id: entry for entry in latest.entries.order_by("pk")} if latest else {}
        # Parsing two unused dates for each of a hundred players is slow.
        seats = room.seats.select_related("player").defer("player__date_joined", "player__last_login")
        state = cls(room, list(seats.order_by("pk")), latest, entries, timezone.now())
        state.follow_plans(state.now)
        return state

    @classmethod
    def read(cls, room_id: int) -> Self:
        return cls.of(Room.objects.get(pk=room_id))

    def follow_plans(self, now: datetime) -> bool:
        """Bring the rivals' entries up to this moment, and say whether any has moved."""
        rivals = [entry for entry in self.entries.values() if entry.plan]
        turns = [entry.turn for entry in rivals]
        for entry in rivals:
            entry.follow_plan(entry.round.clock_ms(now))
        return turns != [entry.turn for entry in rivals]

    @property
    def running(self) -> Round | None:
        return self.round if self.round and not self.round.ended_at else None

    @property
    def status(self) -> RoomStatus:
        if self.running:
            return RoomStatus.COUNTDOWN if self.now < self.running.starts_at else RoomStatus.PLAYING
        return RoomStatus.FINISHED if self.round else RoomStatus.LOBBY

    @property
    def number(self) -> int:
        """The latest round's number, or 0 before the first round."""
        return self.round.number if self.round else 0

    @property
    def summary(self) -> str:
        """The game and level of the running round, or else of the next one. It never tells the answer."""
        played = self.running or self.room
        level = played.level_info
        return f"{played.game_type.title} · {level.title if level.ranked else played.game_type.summary(played.spec)}"

    def seat_of(self, visitor: Visitor) -> Seat | None:
        return own_seat(self.seats, visitor)

    def other_nicknames(self, seat: Seat | None) -> list[str]:
        return [other.name for other in self.seats if other.name and other != seat]

    def is_away(self, seat: Seat) -> bool:
        return not seat.computer and self.now - seat.seen_at > AWAY

    @cached_property
    def hosts(self) -> list[Seat]:
        """While the host is away or has left, whoever came first stands in, except in a room with a gate."""
        own_hosts = [seat for seat in self.seats if seat.is_host and seat.is_in]
        here = [seat for seat in self.seats if seat.is_in and not seat.computer and not self.is_away(seat)]
        if self.room.gate or not here or any(seat.is_host for seat in here):
            return own_hosts
        return here[:1]

    @cached_property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.plays]

    @cached_property
    def former_players(self) -> list[Seat]:
        """Those whose names are no longer shown."""
        return [seat for seat in self.seats if seat.is_removed or seat.is_gone]

    @property
    def computers(self) -> list[Seat]:
        return [seat for seat in self.players if seat.computer]

    @cached_property
    def contestants(self) -> list[tuple[Seat, RoundEntry]]:
        """Everyone who was dealt into the latest round, even if they have gone since."""
        return [(seat, self.entries[seat.pk]) for seat in self.seats if seat.pk in self.entries]

    def contestant_of(self, game: GameSession) -> tuple[Seat, RoundEntry] | None:
        """None if the game belongs to an earlier round."""
        return next(((seat, entry) for seat, entry in self.contestants if entry.game_id == game.pk), None)

    @cached_property
    def points(self) -> Counter[int]:
        """The points of all rounds, by seat id."""
        sums = RoundEntry.objects.filter(round__room=self.room).values_list("seat").annotate(Sum("points"))
        return Counter(dict(sums))

    @cached_property
    def listed(self) -> list[Seat]:
        """The seats in the room's tables: the players, and those who have gone but left a result or points."""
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
        """Computers are always ready, but never start a round among themselves."""
        starters = self.starters
        people = [seat.ready for seat in starters if not seat.computer]
        return not self.running and len(starters) >= 2 and bool(people) and all(people)

    def sits_out(self, seat: Seat) -> bool:
        """Whether the seat's owner set the answer of the running round, or else of the next one."""
        return seat.sits_out == (self.number if self.running else self.number + 1)
