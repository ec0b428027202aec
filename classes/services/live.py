"""A live lesson: a room that only the class can enter."""

from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from classes.access import member_of
from classes.models import Assignment, Kind, LiveLesson, Pupil, SchoolClass
from classes.services.assignments import assign
from classes.services.transactions import class_transaction
from common.refusal import Refusal, gettext_noop
from rooms.formats.base import Format
from rooms.gates import Admission
from rooms.models import KEPT, MOST_PLAYERS, Presence, Room, Round, RoundSettings, Seat
from rooms.services.rooms import delete_room, open_room
from rooms.services.rounds import end_round, stop_games
from rooms.services.seats import vacate
from rooms.services.transactions import room_transaction
from rooms.state import RoomState

GATE = "class"
IDLE_LESSON = timedelta(hours=2)  # a lesson that nobody ended leaves the home pages this long after its last round


def admit(room: Room, player: User) -> Admission | None:
    lesson = LiveLesson.objects.filter(room=room).select_related("school_class").first()
    if not (lesson and (member := member_of(lesson.school_class, player))):
        return None
    name = _seat_name(member.pupil) if member.pupil else player.username
    back = (lesson.school_class.name, lesson.school_class.get_absolute_url())
    progress_url = (
        reverse("classes:lesson_progress", args=[lesson.school_class.public_id, room.code]) if member.teaches else ""
    )
    return Admission(name, hosts=member.teaches, back=back, progress_url=progress_url, over=lesson.ended)


def _seat_name(pupil: Pupil) -> str:
    """When two pupils share a name, add the end of each one's number, or else of their username."""
    if not pupil.school_class.pupils.filter(name=pupil.name).exclude(pk=pupil.pk).exists():
        return pupil.name
    return f"{pupil.name} · {(pupil.number or pupil.player.username)[-4:]}"


def under_way() -> QuerySet[LiveLesson]:
    """This goes by rounds, because housekeeping and a pupil's new name also count as uses of an old lesson's room."""
    since = timezone.now() - IDLE_LESSON
    played = Exists(Round.objects.filter(room=OuterRef("room"), starts_at__gt=since))
    lessons = LiveLesson.objects.filter(Q(room__created_at__gt=since) | played, ended=False, room__closed=False)
    return lessons.select_related("room").order_by("-pk")


def start_lesson(*, school_class: SchoolClass, teacher: User, room_format: Format, settings: RoundSettings) -> Room:
    """Open a room for the class. If a lesson is under way already, return its room."""
    if lesson := under_way().filter(school_class=school_class).first():
        return lesson.room
    room = open_room(
        visitor=Visitor(teacher),
        settings=settings,
        room_format=room_format,
        name=teacher.username,
        watch_only=True,
        gate=GATE,
    )
    try:
        with class_transaction(school_class):
            first = under_way().filter(school_class=school_class).first()  # a colleague or another tab may be first
            return (first or school_class.live_lessons.create(room=room)).room
    finally:
        Room.objects.filter(pk=room.pk, live_lesson=None).delete()


def end_lesson(*, lesson: LiveLesson) -> None:
    """Allow no more rounds, and end the one that is on. The room is kept, because it holds the results."""
    LiveLesson.objects.filter(pk=lesson.pk).update(ended=True)
    state = RoomState.of(lesson.room)
    stop_games(seen=state)
    end_round(room=lesson.room, number=state.number, only_if_due=False)


def put_into_marks(*, lesson: LiveLesson) -> None:
    with class_transaction(lesson.school_class):
        if not LiveLesson.objects.filter(pk=lesson.pk, assignment=None).exists():
            return
        room = lesson.room
        if not room.rounds.exists():
            raise Refusal(gettext_noop("No round was played in that live lesson, so it has no results."))
        assignment = Assignment(
            school_class=lesson.school_class, kind=Kind.LIVE, game_key=room.game_key, due_at=room.created_at
        )
        pupils = lesson.school_class.pupils.all()
        # A room cannot hold the largest classes, and a pupil who found it full has missed nothing.
        seated = list(pupils.filter(player__in=room.seats.values("player"))) if pupils.count() > MOST_PLAYERS else []
        assign(assignment=assignment, pupils=seated)
        LiveLesson.objects.filter(pk=lesson.pk).update(assignment=assignment)


def rename_seats(pupils: Iterable[Pupil]) -> None:
    for pupil in pupils:
        for seat in _seats(pupil):
            with room_transaction(seat.room):
                Seat.objects.filter(pk=seat.pk).update(name=_seat_name(pupil))


def clear_seats(pupil: Pupil) -> None:
    """Take a pupil who has left the class out of its rooms, so that no round deals them in."""
    for seat in _seats(pupil).filter(presence=Presence.IN):
        with room_transaction(seat.room):
            vacate(seat, Presence.LEFT)


def _seats(pupil: Pupil) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player=pupil.player_id, room__live_lesson__school_class=pupil.school_class_id)
    return seats.select_related("room")


def delete_old_rooms() -> int:
    """Delete the rooms of deleted classes, and old rooms whose results were never put into the marks."""
    rooms = Room.objects.filter(gate=GATE)
    unmarked = rooms.filter(live_lesson__assignment=None, active_at__lt=timezone.now() - KEPT)
    return delete_rooms(unmarked | rooms.filter(live_lesson=None, active_at__lt=timezone.now() - IDLE_LESSON))


def delete_rooms(rooms: Iterable[Room]) -> int:
    rooms = list(rooms)
    for room in rooms:
        delete_room(room=room)
    return len(rooms)
