"""A room's socket. Each process reads a changed room once, at most four times a second, and tells all its watchers."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from typing import ClassVar, NamedTuple, Self

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone, translation

from accounts.sockets import VisitorSocket
from accounts.visitors import Visitor
from common import deletions
from common.queues import Busy
from games.protocol import Json
from rooms import gates, live
from rooms.access import LockedOut, Visit, find_room, visit_room
from rooms.formats import FORMATS, format_of
from rooms.models import EntryStatus, Room, RoundEntry
from rooms.services.advance import advance_by_id, end_if_due, mark_seen
from rooms.state import RoomState
from rooms.tiles import tiles

# Going away, a ban, a void and a new name change no fingerprint, so even a quiet room is read this often.
READ_EVERY = timedelta(seconds=10)


class Activity(NamedTuple):
    """The little that every poll reads of a room, to learn whether it has changed."""

    fingerprint: list[object]  # differs after any change, except a move that shows only as progress
    progress: dict[int, float]  # by seat id


@dataclass
class CachedRoom:
    """A room as this process last read it."""

    state: RoomState
    activity: Activity
    by_language: dict[str, dict[str, Json]] = field(default_factory=dict)  # its tiles

    def is_current(self, activity: Activity) -> bool:
        """The end of a countdown needs no reading: each page counts down by itself, and the server is busiest then."""
        stale_at = self.state.now + READ_EVERY
        stale_at = min(stale_at, format_of(self.state.room).deadline(self.state) or stale_at)
        return activity.fingerprint == self.activity.fingerprint and timezone.now() < stale_at

    def update_progress(self, activity: Activity) -> None:
        if activity.progress != self.activity.progress:
            for seat_id, entry in self.state.entries.items():
                entry.progress = activity.progress.get(seat_id, entry.progress)
            self.activity, self.by_language = activity, {}
        if self.state.follow_plans(timezone.now()):
            self.by_language = {}

    def tiles(self, language: str) -> dict[str, Json]:
        if language not in self.by_language:
            self.by_language[language] = tiles(self.state)
        return self.by_language[language]


class RoomSocket(VisitorSocket):
    poll_seconds = 0.25
    cache: ClassVar[dict[int, CachedRoom]] = {}

    def open(self, code: str) -> None:
        """The socket says nothing until the next poll, which reads the room once for all who have just come."""
        room, self.admission = find_room(self.request, code)
        self.room_id, self.admitted_at = room.pk, timezone.now()
        if room.locked:
            Visit(RoomState.of(room), self.visitor, self.admission).check_lock(self.request)
        self.state: RoomState | None = None
        self.news: Json = {}
        self.tiles: dict[str, Json] = {}

    @classmethod
    def poll(cls, sockets: list[Self]) -> None:
        watchers = defaultdict(list)
        for socket in sockets:
            watchers[socket.room_id].append(socket)
        activities = _read_activity(watchers)
        cls.cache = {room_id: cls.cache[room_id] for room_id in activities if room_id in cls.cache}
        for room_id, watching in watchers.items():
            if room_id not in activities:
                for socket in watching:
                    socket.dismiss()
                continue
            # A room that has just been deleted, or finds the solvers' queue full, is left to the next poll.
            deletions.start_watching()
            with suppress(Room.DoesNotExist, Busy), deletions.unless_deleted():
                _tell(cls._read(room_id, activities[room_id], watching), watching)

    @classmethod
    def _read(cls, room_id: int, activity: Activity, sockets: list[Self]) -> CachedRoom:
        cached = cls.cache.get(room_id)
        if cached and cached.is_current(activity):
            cached.update_progress(activity)
        elif cached and activity.fingerprint != cached.activity.fingerprint:
            # The request that changed the room does any solver's work. To wait for that here would hold up every room.
            cached = cls.cache[room_id] = CachedRoom(end_if_due(RoomState.read(room_id)), activity)
        else:
            cached = cls.cache[room_id] = CachedRoom(advance_by_id(room_id), activity)
        if any(socket.state is not cached.state for socket in sockets):
            mark_seen(cached.state, [socket.visitor for socket in sockets])
        return cached

    def update(self, state: RoomState, shown: dict[str, Json], changes: dict[str, Json | None]) -> None:
        message: Json = {"tiles": changes} if changes else {}
        if self.state is None:
            message = {"tiles": shown, "whole": True}
        if state is not self.state:
            if not (visit := self._visit(state)):
                self.dismiss()
                return
            message |= self._fresh_news(visit)
        self.state, self.tiles = state, shown
        if message:
            self.send(message)

    def _visit(self, state: RoomState) -> Visit | None:
        """None if the visitor may no longer watch. The gate costs queries, so it is asked only now and then."""
        if state.now - self.admitted_at >= READ_EVERY:
            self.admission, self.admitted_at = gates.admission_to(state.room, self.visitor.player), timezone.now()
        visit = Visit(state, self.visitor, self.admission)
        try:
            visit.check_lock(self.request)
        except LockedOut:
            return None
        return None if state.room.gate and not self.admission else visit

    def _fresh_news(self, visit: Visit) -> Json:
        if visit.seat and visit.format.is_late(visit.state, visit.seat):
            visit_room(visit.room, self.visitor, self.admission)
        before, self.news = self.news, live.news(visit)
        return {} if self.news == before else self.news | live.clocks(visit)

    def dismiss(self) -> None:
        self.send({"gone": True})
        self.close()


def cached_visit(request: HttpRequest, code: str) -> Visit | None:
    """For a page that fetches its `parts` of a stage: the room as this process last read it, if it is at that stage.

    All of a room's pages are told of a change together, and reading the room again for each would take twice as long.
    """
    room, admission = find_room(request, code)
    cached = RoomSocket.cache.get(room.pk)  # which is old if this process has no socket open any more
    if cached and cached.state.room.version == room.version and timezone.now() < cached.state.now + READ_EVERY:
        visit = Visit(cached.state, Visitor.of(request), admission)
        if str(live.stage(visit)) == request.GET["parts"]:
            visit.check_lock(request)
            return visit
    return None


def _tell(cached: CachedRoom, sockets: Collection[RoomSocket]) -> None:
    """Most watchers were last told the very same tiles, so what has changed is worked out once for them all."""
    alike = defaultdict(list)
    for socket in sockets:
        alike[socket.language, id(socket.tiles)].append(socket)
    for (language, _), group in alike.items():
        with translation.override(language):
            shown = cached.tiles(language)
            changes = {} if shown is group[0].tiles else live.changed_tiles(group[0].tiles, shown)
            for socket in group:
                socket.update(cached.state, shown, changes)


def _read_activity(room_ids: Collection[int]) -> dict[int, Activity]:
    """Two queries read all the rooms. A room that has been closed or deleted is left out."""
    rooms = Room.objects.filter(pk__in=room_ids, closed=False).values_list("pk", "version")
    activities = {room_id: Activity([version], {}) for room_id, version in rooms}
    entries = RoundEntry.objects.filter(round__room__in=activities, round__ended_at=None)
    entries = entries.filter(Q(game__isnull=False) | Q(status=EntryStatus.ANSWERED))
    fields = ("round__room", "round__room__format", "seat", "status", "turn", "progress")
    for room_id, room_format, seat_id, status, turn, progress in entries.order_by("pk").values_list(*fields):
        activities[room_id].fingerprint.append((status, turn) if FORMATS[room_format].shows_moves else status)
        activities[room_id].progress[seat_id] = progress
    return activities
