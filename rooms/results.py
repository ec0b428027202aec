"""Who won what, in rounds that have ended."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Case, Count, F, IntegerField, OuterRef, Q, When
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Ruling
from rooms.formats import format_of
from rooms.models import EntryStatus, Placing, Room, RoundEntry, Seat
from rooms.state import RoomState

LAST = 10_000  # a rank behind every real one
MOST_NAMED = 3  # a headline counts the winners if there are more, since half a class may be level


class Place(NamedTuple):
    """A player's place in the latest round."""

    rank: int
    seat: Seat
    entry: RoundEntry


class OverallPlace(NamedTuple):
    """A player's place by the points of all rounds."""

    rank: int
    seat: Seat
    entry: RoundEntry | None  # in the latest round
    points: int


def round_places(state: RoomState) -> list[Place]:
    if format_of(state.room).private_results:
        return []
    places = (Place(entry.rank, seat, entry) for seat, entry in state.contestants if entry.rank)
    return sorted(places, key=lambda place: place.rank)


def podium(places: list[Place]) -> list[Place]:
    """The first three of those who got anywhere."""
    return [place for place in places if (place.entry.won or place.entry.progress) and not place.entry.voided][:3]


def standings(state: RoomState) -> list[OverallPlace]:
    """Players with equal points share a rank."""
    if format_of(state.room).private_results:
        return []
    seats = sorted(state.listed, key=lambda seat: -state.points[seat.pk])
    sums = [state.points[seat.pk] for seat in seats]
    return [
        OverallPlace(sums.index(points) + 1, seat, state.entries.get(seat.pk), points)
        for seat, points in zip(seats, sums, strict=True)
    ]


def headline(room: Room, places: list[Place]) -> str:
    first = [place for place in places if place.rank == 1 and place.entry.points]
    if not first:
        return _("Nobody won this round.")
    if len(first) > MOST_NAMED:
        names = _("%(count)d players") % {"count": len(first)}
    else:
        names = _(", ").join(place.seat.public_name for place in first)
    return format_of(room).headline(names, [place.entry for place in first])


@dataclass
class Total:
    """What one player did in all the finished rounds of a room."""

    points: int = 0
    rounds: int = 0
    solved: int = 0
    last_game: str = ""  # its public id


def totals(room_ids: Collection[int]) -> dict[tuple[int, int], Total]:
    """The total of each account that has played, by the ids of the room and the player."""
    entries = RoundEntry.objects.filter(seat__room__in=room_ids, seat__player__isnull=False, rank__isnull=False)
    found: dict[tuple[int, int], Total] = {}
    fields = ("seat__room", "seat__player", "points", "status", "voided", "game__public_id")
    for room_id, player_id, points, status, voided, public_id in entries.order_by("pk").values_list(*fields):
        total = found.setdefault((room_id, player_id), Total())
        total.points += points
        total.rounds += 1
        total.solved += status == EntryStatus.WON and not voided
        total.last_game = public_id or total.last_game
    return found


def record_against(player: User, rival: User) -> dict[str, int]:
    """In how many of the rounds that both played the player came ahead, level and behind."""
    place = Case(When(game__ruling=Ruling.VOIDED, then=LAST), default="rank", output_field=IntegerField())
    placings = Placing.objects.annotate(place=place)
    own = placings.filter(game__player=player)
    theirs = placings.filter(game__player=rival, round_key__in=own.values("round_key"))
    shared = theirs.annotate(own_place=own.filter(round_key=OuterRef("round_key")).values("place")[:1])
    return shared.aggregate(
        wins=Count("pk", filter=Q(place__gt=F("own_place"))),
        draws=Count("pk", filter=Q(place=F("own_place"))),
        losses=Count("pk", filter=Q(place__lt=F("own_place"))),
    )
