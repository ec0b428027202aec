"""A room's results for its host, and a player's rooms for their own download."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.models import User
from common.spreadsheets import seconds
from games.protocol import Json
from rooms.models import Entry, Placing, Room
from rooms.results import result_in


def header() -> list[str]:
    return [
        _("Round"),
        _("Game"),
        _("Level"),
        _("Rank"),
        _("Player"),
        _("Result"),
        _("Progress (%)"),
        _("Moves"),
        _("Seconds"),
        _("Points"),
        _("Points so far"),
    ]


def rows(room: Room) -> Iterator[list[object]]:
    seats = {seat.pk: seat for seat in room.seats.select_related("player")}
    rounds = {each.pk: each for each in room.rounds.exclude(ended_at=None).defer("spec")}
    so_far: Counter[int] = Counter()
    for entry in Entry.objects.filter(round__room=room, rank__isnull=False).order_by("round", "rank", "seat"):
        if played := rounds.get(entry.round_id):
            so_far[entry.seat_id] += entry.points
            yield [
                played.number,
                played.game_type.title,
                played.level_info.title,
                entry.rank,
                str(seats[entry.seat_id]),
                result_in(entry, room),
                entry.percent,
                entry.turn,
                seconds(entry.elapsed_ms),
                entry.points,
                so_far[entry.seat_id],
            ]


def seats_of(player: User) -> list[Json]:
    return [
        {"code": seat.room.code, "format": seat.room.format, "name": str(seat), "points": seat.points}
        for seat in player.seats.select_related("room").order_by("pk")
    ]


def ranks_of(player: User) -> list[Json]:
    placings = Placing.objects.filter(game__player=player).order_by("pk").values_list("game__public_id", "rank")
    return [{"game": public_id, "rank": rank} for public_id, rank in placings]
