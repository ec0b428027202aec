"""Pushes. Each process reads a changed room once, at most four times a second, and tells all its watchers."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import timedelta
from typing import ClassVar, Self

from django.db.models import Count, Q, Sum
from django.http import Http404
from django.utils import timezone, translation

from accounts.sockets import VisitorSocket
from games.protocol import Json
from rooms import gates, live
from rooms.access import Visit, find_room, visit_room
from rooms.models import Entry, Result, Room
from rooms.services.advancing import advance_by_id, mark_seen
from rooms.state import RoomState
from rooms.tiles import tiles

# Going away, a ban and a new name change no stamp, so even a quiet room is read this often.
READ_EVERY = timedelta(seconds=5)

Stamp = tuple[int, ...]


@dataclass
class Reading:
    """A room as this process last read it."""

    state: RoomState
    stamp: Stamp
    by_language: dict[str, dict[str, Json]] = field(default_factory=dict)

    def is_current(self, stamp: Stamp) -> bool:
        state, now = self.state, timezone.now()
        moments = [state.now + READ_EVERY, state.deadline, state.running and state.running.starts_at]
        return stamp == self.stamp and not any(moment and state.now < moment <= now for moment in moments)

    def tiles(self, language: str) -> dict[str, Json]:
        if language not in self.by_language:
            self.by_language[language] = tiles(self.state)
        return self.by_language[language]


class RoomSocket(VisitorSocket):
    poll_seconds = 0.25
    readings: ClassVar[dict[int, Reading]] = {}

    def open(self, code: str) -> None:
        visit = visit_room(find_room(self.request, code), self.visitor)
        self.room_id = visit.room.pk
        self.reading: Reading | None = None
        self.checked_at = visit.state.now
        self.news, self.tiles = live.news(visit), tiles(visit.state)
        self.send(self.news | live.clocks(visit) | {"tiles": self.tiles, "whole": True})

    @classmethod
    def poll(cls, sockets: list[Self]) -> None:
        watchers = defaultdict(list)
        for socket in sockets:
            watchers[socket.room_id].append(socket)
        stamps = _stamps(watchers)
        cls.readings = {room_id: cls.readings[room_id] for room_id in stamps if room_id in cls.readings}
        for room_id, watching in watchers.items():
            if room_id in stamps:
                cls._tell(room_id, stamps[room_id], watching)
            else:
                for socket in watching:
                    socket.dismiss()

    @classmethod
    def _tell(cls, room_id: int, stamp: Stamp, sockets: list[Self]) -> None:
        reading = cls.readings.get(room_id)
        if not (reading and reading.is_current(stamp)):
            try:
                reading = cls.readings[room_id] = Reading(advance_by_id(room_id), stamp)
            except (Room.DoesNotExist, Http404):  # deleted this moment: the next poll dismisses its watchers
                return
            mark_seen([seat for socket in sockets if (seat := reading.state.seat_of(socket.visitor))])
        behind = defaultdict(list)
        for socket in sockets:
            if socket.reading is not reading and socket.checked_at <= reading.state.now:
                behind[socket.language, id(socket.tiles)].append(socket)
        for (language, _), alike in behind.items():
            with translation.override(language):
                changes = live.changed_tiles(alike[0].tiles, reading.tiles(language))
                for socket in alike:
                    socket.update(reading, changes)

    def update(self, reading: Reading, changes: dict[str, Json | None]) -> None:
        visit = Visit(reading.state, self.visitor)
        if reading.state.now - self.checked_at >= READ_EVERY:
            self.checked_at = reading.state.now
            if not gates.admits(visit.room, self.visitor.player):
                self.dismiss()
                return
        if visit.seat and reading.state.is_late(visit.seat):
            visit_room(visit.room, self.visitor)
        message: Json = {"tiles": changes} if changes else {}
        if (news := live.news(visit)) != self.news:
            message |= news | live.clocks(visit)
        self.reading, self.news, self.tiles = reading, news, reading.tiles(self.language)
        if message:
            self.send(message)

    def dismiss(self) -> None:
        self.send({"gone": True})
        self.close()


def _stamps(room_ids: Collection[int]) -> dict[int, Stamp]:
    """For each room that is still open, what differs after any change or move."""
    versions = Room.objects.filter(pk__in=room_ids, closed=False).values_list("pk", "version")
    running = Entry.objects.filter(round__room__in=room_ids, round__ended_at=None).values_list("round__room")
    counts = running.annotate(Sum("turn"), playing=Count("game", filter=Q(status=Result.PLAYING)))
    moves = {room_id: rest for room_id, *rest in counts}
    return {room_id: (version, *moves.get(room_id, ())) for room_id, version in versions}
