"""Pushes. Each process reads a changed room once, at most four times a second, and tells all its watchers."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import ClassVar, NamedTuple, Self

from django.http import Http404
from django.utils import timezone, translation

from accounts.sockets import VisitorSocket
from common.lanes import Busy
from games.protocol import Json
from rooms import gates, live
from rooms.access import Visit, find_room, visit_room
from rooms.models import Format, Room, RoundEntry
from rooms.services.advance import advance_by_id, mark_seen
from rooms.state import RoomState
from rooms.tiles import tiles

# Going away, a ban and a new name change no stamp, so even a quiet room is read this often.
READ_EVERY = timedelta(seconds=10)


class Glance(NamedTuple):
    """The little of a room that every poll reads."""

    stamp: list[object]  # differs after any change but a move in a race
    progress: dict[int, float]  # by seat id


@dataclass
class Reading:
    """A room as this process last read it."""

    state: RoomState
    glance: Glance
    by_language: dict[str, dict[str, Json]] = field(default_factory=dict)

    def is_current(self, glance: Glance) -> bool:
        """A round's start is no news: each page counts down by itself, and the server is busiest just then."""
        stale_at = self.state.now + READ_EVERY
        return glance.stamp == self.glance.stamp and timezone.now() < min(stale_at, self.state.deadline or stale_at)

    def take_moves(self, glance: Glance) -> None:
        if glance.progress != self.glance.progress:
            for seat_id, entry in self.state.entries.items():
                entry.progress = glance.progress.get(seat_id, entry.progress)
            self.glance, self.by_language = glance, {}

    def tiles(self, language: str) -> dict[str, Json]:
        if language not in self.by_language:
            self.by_language[language] = tiles(self.state)
        return self.by_language[language]


class RoomSocket(VisitorSocket):
    poll_seconds = 0.25
    readings: ClassVar[dict[int, Reading]] = {}

    def open(self, code: str) -> None:
        """Says nothing until the next poll, which reads the room once for all who have come."""
        self.room_id = find_room(self.request, code).pk
        self.admitted_at = timezone.now()
        self.state: RoomState | None = None
        self.news: Json = {}
        self.tiles: dict[str, Json] = {}

    @classmethod
    def poll(cls, sockets: list[Self]) -> None:
        watchers = defaultdict(list)
        for socket in sockets:
            watchers[socket.room_id].append(socket)
        glances = _glances(watchers)
        cls.readings = {room_id: cls.readings[room_id] for room_id in glances if room_id in cls.readings}
        for room_id, watching in watchers.items():
            if room_id not in glances:
                for socket in watching:
                    socket.dismiss()
                continue
            # A room that has just been deleted, or must wait for a solver, is left to the next poll.
            with suppress(Room.DoesNotExist, Http404, Busy):
                _tell(cls._read(room_id, glances[room_id], watching), watching)

    @classmethod
    def _read(cls, room_id: int, glance: Glance, sockets: list[Self]) -> Reading:
        reading = cls.readings.get(room_id)
        if reading and reading.is_current(glance):
            reading.take_moves(glance)
        else:
            reading = cls.readings[room_id] = Reading(advance_by_id(room_id), glance)
        state = reading.state
        if any(socket.state is not state for socket in sockets):
            mark_seen([seat for socket in sockets if (seat := state.seat_of(socket.visitor))])
        return reading

    def update(self, state: RoomState, shown: dict[str, Json], changes: dict[str, Json | None]) -> None:
        message: Json = {"tiles": changes} if changes else {}
        if self.state is None:
            message = {"tiles": shown, "whole": True}
        if state is not self.state:
            visit = Visit(state, self.visitor)
            if not self._may_still_watch(visit):
                self.dismiss()
                return
            message |= self._fresh_news(visit)
        self.state, self.tiles = state, shown
        if message:
            self.send(message)

    def _may_still_watch(self, visit: Visit) -> bool:
        """Asking a gate costs queries for each watcher, so the gate is asked only now and then."""
        if visit.state.now - self.admitted_at >= READ_EVERY:
            if not gates.admits(visit.room, self.visitor.player):
                return False
            self.admitted_at = visit.state.now
        return not visit.is_locked_out(self.request)

    def _fresh_news(self, visit: Visit) -> Json:
        if visit.seat and visit.state.is_late(visit.seat):
            visit_room(visit.room, self.visitor)
        before, self.news = self.news, live.news(visit)
        return {} if self.news == before else self.news | live.clocks(visit)

    def dismiss(self) -> None:
        self.send({"gone": True})
        self.close()


def _tell(reading: Reading, sockets: Collection[RoomSocket]) -> None:
    """Most watchers were last told the very same tiles, so what has changed is worked out once for them all."""
    alike = defaultdict(list)
    for socket in sockets:
        alike[socket.language, id(socket.tiles)].append(socket)
    for (language, _), group in alike.items():
        with translation.override(language):
            shown = reading.tiles(language)
            changes = {} if shown is group[0].tiles else live.changed_tiles(group[0].tiles, shown)
            for socket in group:
                socket.update(reading.state, shown, changes)


def _glances(room_ids: Collection[int]) -> dict[int, Glance]:
    """Of each room that is still open, in two queries."""
    rooms = Room.objects.filter(pk__in=room_ids, closed=False).values_list("pk", "version")
    glances = {room_id: Glance([version], {}) for room_id, version in rooms}
    entries = RoundEntry.objects.filter(round__room__in=glances, round__ended_at=None, game__isnull=False).order_by(
        "pk"
    )
    fields = ("round__room", "round__room__format", "seat", "status", "turn", "progress")
    for room_id, room_format, seat_id, status, turn, progress in entries.values_list(*fields):
        glances[room_id].stamp.append((status, turn) if room_format == Format.DUEL else status)
        glances[room_id].progress[seat_id] = progress
    return glances
