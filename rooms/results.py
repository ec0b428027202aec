"""Who won what, in rounds that have ended."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Case, Count, F, IntegerField, OuterRef, Q, When
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Ruling
from rooms.models import EntryStatus, Placing, Room, RoundEntry, Seat
from rooms.scoring import DUEL_WIN
from rooms.state import RoomState

LAST = 10_000  # a rank behind every real one
MOST_NAMED = 3  # in a headline: half a class may have got equally far


class Place(NamedTuple):
    rank: int
    seat: Seat
    entry: RoundEntry | None  # in the latest round
    points: int  # of all rounds


def round_places(state: RoomState) -> list[Place]:
    entries = ((seat, state.entries.get(seat.pk)) for seat in state.listed)
    places = (Place(entry.rank, seat, entry, state.points[seat.pk]) for seat, entry in entries if entry and entry.rank)
    return sorted(places, key=lambda place: place.rank)


def podium(state: RoomState) -> list[Place]:
    """The first three, of those who got anywhere."""
    places = round_places(state)
    return [place for place in places if (entry := place.entry) and not entry.voided and (entry.won or entry.progress)][
        :3
    ]


def standings(state: RoomState) -> list[Place]:
    """By the points of all rounds. Equal points share a rank."""
    seats = sorted(state.listed, key=lambda seat: -state.points[seat.pk])
    totals = [state.points[seat.pk] for seat in seats]
    return [
        Place(totals.index(points) + 1, seat, state.entries.get(seat.pk), points)
        for seat, points in zip(seats, totals, strict=True)
    ]


def result_in(entry: RoundEntry, room: Room) -> str:
    won_unsolved = room.is_duel and entry.points == DUEL_WIN and not entry.won
    if won_unsolved and not RoundEntry.objects.filter(round=entry.round_id, voided=True).exists():
        return _("Won: the rival stopped")
    return entry.label


def headline(state: RoomState, places: list[Place]) -> str:
    first = [place for place in places if place.rank == 1 and place.entry and place.entry.points]
    names = {"names": _(", ").join(place.seat.public_name for place in first)}
    if len(first) > MOST_NAMED:
        names = {"names": _("%(count)d players") % {"count": len(first)}}
    if not first:
        return _("Nobody won this round.")
    if state.room.is_duel:
        return _("%(names)s wins!") % names if len(first) == 1 else _("It's a draw.")
    if not any(place.entry and place.entry.won for place in first):
        return _("Nobody solved it. %(names)s got furthest.") % names
    return _("%(names)s wins!") % names if len(first) == 1 else _("%(names)s share the win!") % names


@dataclass
class Total:
    points: int = 0
    rounds: int = 0
    solved: int = 0
    last_game: str = ""  # its public id


def totals(room_ids: Collection[int]) -> dict[tuple[int, int], Total]:
    """By room id and player id, for those who have played."""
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
