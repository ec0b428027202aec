"""Racing the computer in one tap.

A visitor has one room for each game, level and rival, and each race is a round in it. So however often they tap, their
rooms stay few, and no race in which they have moved is ever lost to another.
"""

from django.db import transaction

from accounts import quota
from accounts.visitors import Visitor, new_guest_key
from games.models import GameSession
from games.protocol import AnyGameType
from games.puzzles import Level
from games.services.finishing import abandon
from games.services.starting import check_start_limit
from rooms.formats import RACE
from rooms.models import MOST_MINUTES, MOST_ROUNDS, Presence, Room, RoundSettings, Seat
from rooms.services.advance import advance, advance_by_id
from rooms.services.rooms import save_room
from rooms.services.rounds import begin_round
from rooms.state import RoomStatus


def race_rival(*, visitor: Visitor, game_type: AnyGameType, level: Level, rival: str) -> Room:
    """The room of a race that has begun. One under way is resumed, or begun afresh if its player has not moved."""
    room = _room_for(visitor, RoundSettings(game_type, game_type.puzzle(level), MOST_MINUTES), rival)
    state = advance(room, visitor)
    if state.status == RoomStatus.PLAYING:
        for game in GameSession.objects.filter(room_entry__round=state.round, turn=0).in_play():
            abandon(game=game)
            state = advance_by_id(room.pk)
    if not state.running:
        quota.spend(visitor, quota.GAME_KB + quota.ROW_KB)
        begin_round(seen=state, only_if_ready=False)
    return room


def _room_for(visitor: Visitor, settings: RoundSettings, rival: str) -> Room:
    seats = Seat.objects.begun_by(visitor).filter(presence=Presence.IN)
    rooms = Room.objects.filter(pk__in=seats.values("room"), rival=rival, closed=False)
    rooms = rooms.filter(game_key=settings.game_type.key, level=settings.puzzle.level.key)
    rooms = rooms.exclude(rounds__number=MOST_ROUNDS)
    if not rooms.exists():
        quota.spend(visitor, quota.GAME_KB)
    with transaction.atomic():
        check_start_limit(visitor)  # this also makes two first taps take turns, so that they open one room
        if not (room := rooms.last()):
            room = Room(format=RACE.key, rival=rival, locked=True)
            save_room(room, settings, host=visitor)
            room.seats.create(computer=rival, guest_key=new_guest_key())
    return room
