"""Who won what, in rounds that have ended."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, F, OuterRef, Q
from django.utils.translation import gettext as _

from accounts.models import User
from rooms.models import Entry, Placing, Result, Room, Seat
from rooms.scoring import DUEL_WIN
from rooms.state import RoomState

MOST_NAMED = 3  # in a headline: half a class may have got equally far


class Place(NamedTuple):
    rank: int
    seat: Seat
    entry: Entry | None  # in the latest round


def round_places(state: RoomState) -> list[Place]:
    entries = ((seat, state.entries.get(seat.pk)) for seat in state.listed)
    places = (Place(entry.rank, seat, entry) for seat, entry in entries if entry and entry.rank)
    return sorted(places, key=lambda place: place.rank)


def podium(state: RoomState) -> list[Place]:
    """The first three, of those who got anywhere."""
    return [place for place in round_places(state) if place.entry and (place.entry.won or place.entry.progress)][:3]


def standings(state: RoomState) -> list[Place]:
    """By the points of all rounds. Equal points share a rank."""
    seats = sorted(state.listed, key=lambda seat: -seat.points)
    points = [seat.points for seat in seats]
    return [Place(points.index(seat.points) + 1, seat, state.entries.get(seat.pk)) for seat in seats]


def result_in(entry: Entry, room: Room) -> str:
    by_forfeit = room.is_duel and entry.points == DUEL_WIN and not entry.won
    return _("Won: the rival stopped") if by_forfeit else entry.get_status_display()


def headline(state: RoomState, places: list[Place]) -> str:
    first = [place for place in places if place.rank == 1 and place.entry and place.entry.points]
    names = {"names": _(", ").join(str(place.seat) for place in first)}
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
    entries = Entry.objects.filter(seat__room__in=room_ids, seat__player__isnull=False, rank__isnull=False)
    found: dict[tuple[int, int], Total] = {}
    fields = ("seat__room", "seat__player", "points", "status", "game__public_id")
    for room_id, player_id, points, status, public_id in entries.order_by("pk").values_list(*fields):
        total = found.setdefault((room_id, player_id), Total())
        total.points += points
        total.rounds += 1
        total.solved += status == Result.WON
        total.last_game = public_id or total.last_game
    return found


def record_against(player: User, rival: User) -> dict[str, int]:
    """In how many of the rounds that both played the player came ahead, level and behind."""
    own = Placing.objects.filter(game__player=player)
    theirs = Placing.objects.filter(game__player=rival, round_key__in=own.values("round_key"))
    shared = theirs.annotate(own_rank=own.filter(round_key=OuterRef("round_key")).values("rank")[:1])
    return shared.aggregate(
        wins=Count("pk", filter=Q(rank__gt=F("own_rank"))),
        draws=Count("pk", filter=Q(rank=F("own_rank"))),
        losses=Count("pk", filter=Q(rank__lt=F("own_rank"))),
    )
