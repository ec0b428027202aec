"""Opening a room, and deleting one."""

from django.db import transaction

from accounts.owners import owner_fields
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.bulls.game_type import Bulls
from games.services.starting import check_start_limit
from rooms import codes
from rooms.models import Codebreaker, Format, Room, RoundSettings
from rooms.nicknames import needs_nickname, read_nickname
from rooms.services.rounds import end_round
from rooms.services.transactions import room_transaction


def check_choice(choice: RoundSettings, room_format: str) -> None:
    if room_format == Format.RACE:
        choice.game_type.draw(choice.puzzle)  # a trial, so that too many mines are refused now and not at the start
    elif choice.game_type.key != Bulls.key:
        raise Refusal(gettext_noop("A duel is played in Bulls & Cows. Choose that game, or a race."))
    elif choice.puzzle.chosen:
        raise Refusal(gettext_noop("Leave the secret empty here. In a duel, each of you sets one in the room."))


def open_room(
    *,
    visitor: Visitor,
    choice: RoundSettings,
    room_format: str = Format.RACE,
    name: str = "",
    watch_only: bool = False,
    gate: str = "",
) -> Room:
    """`name` is a guest's nickname, or what a `gate` calls the player."""
    check_choice(choice, room_format)
    if not gate:
        name = read_nickname(name, map(str, Codebreaker.labels)) if needs_nickname(visitor.player) else ""
    with transaction.atomic():
        check_start_limit(visitor)
        room = Room(format=room_format, gate=gate)
        room.choose(choice)
        while Room.objects.filter(code=room.code).exists():
            room.code = codes.new_code()
        room.save()
        room.seats.create(
            **owner_fields(visitor),
            name=name,
            is_host=True,
            watching=watch_only,
            sits_out=1 if room.chosen else None,
        )
    return room


def delete_room(*, room: Room) -> None:
    """Its games stay in their players' histories."""
    with room_transaction(room) as state:
        end_round(room=room, number=state.number, only_if_due=False)
        room.delete()
