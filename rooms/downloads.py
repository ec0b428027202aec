"""A room's results for its host, and a player's rooms for their own download."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.db.models import Sum
from django.utils.translation import gettext as _

from accounts.models import User
from common.spreadsheets import seconds
from games.models import Ruling
from games.protocol import Json
from rooms.formats import format_of
from rooms.models import EntryStatus, Placing, Room, RoundEntry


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
    rounds = {each.pk: each for each in room.rounds.exclude(ended_at=None)}
    so_far: Counter[int] = Counter()
    for entry in RoundEntry.objects.filter(round__room=room, rank__isnull=False).order_by("round", "rank", "seat"):
        if played := rounds.get(entry.round_id):
            so_far[entry.seat_id] += entry.points
            yield [
                played.number,
                played.game_type.title,
                format_of(room).level_label(played),
                entry.rank,
                seats[entry.seat_id].public_name,
                format_of(room).result_label(entry),
                entry.percent,
                entry.turn,
                seconds(entry.elapsed_ms),
                entry.points,
                so_far[entry.seat_id],
            ]


def seats_of(player: User) -> list[Json]:
    seats = player.seats.select_related("room").annotate(points=Sum("entries__points", default=0))
    return [
        {
            "code": seat.room.code,
            "room_name": seat.room.name,
            "format": seat.room.format,
            "name": str(seat),
            "points": seat.points,
        }
        for seat in seats.order_by("pk")
    ]


def answers_of(player: User) -> list[Json]:
    """An answer to a question is neither right nor wrong until its round has ended."""
    entries = RoundEntry.objects.filter(seat__player=player).exclude(answer="").order_by("pk")
    rows = entries.values_list("round__room__code", "round__number", "round__game_key", "answer", "status", "rank")
    return [
        {"code": code, "round": number, "game": game, "answer": answer, "right": rank and status == EntryStatus.WON}
        for code, number, game, answer, status, rank in rows
    ]


def ranks_of(player: User) -> list[Json]:
    """A voided game has no rank, and those behind it move up."""
    own = Placing.objects.filter(game__player=player)
    voided = defaultdict(list)
    for placing in Placing.objects.filter(round_key__in=own.values("round_key"), game__ruling=Ruling.VOIDED):
        voided[placing.round_key].append(placing.rank)
    rows = own.order_by("pk").values_list("game__public_id", "game__ruling", "round_key", "rank")
    return [
        {"game": game, "rank": None if ruling == Ruling.VOIDED else rank - sum(each < rank for each in voided[key])}
        for game, ruling, key, rank in rows
    ]
