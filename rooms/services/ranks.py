"""Giving out a round's ranks and points, and giving them out again when a moderator rules on one of its games."""

from copy import copy

from games.models import GameSession, Ruling, new_public_id
from rooms.formats import format_of
from rooms.models import Placing, Room, Round, RoundEntry
from rooms.rivals.records import store_results
from rooms.state import RoomState


def rank_round(state: RoomState) -> None:
    """Call this in the transaction that ends the round. A racer who was removed during the round gets no rank."""
    room_format = format_of(state.room)
    entries = [entry for seat, entry in state.contestants if room_format.head_to_head or not seat.is_removed]
    room_format.score(entries, voided=())  # a `Placing` takes no account of voids
    key = new_public_id()
    Placing.objects.bulk_create(
        Placing(game_id=entry.game_id, round_key=key, rank=entry.rank)
        for entry in entries
        if entry.game_id and entry.rank
    )
    store_results(state)
    _score(state.room, entries)


def follow_ruling(game: GameSession) -> None:
    """Call this in the ruling's transaction.

    That transaction already holds locks that come after the room's, so it locks the round instead. `end_round` writes
    the round before it reads the entries, so a ruling and the end of a round cannot miss each other.
    """
    rounds = Round.objects.select_for_update(of=["self"], no_key=True).select_related("room")
    if played := rounds.filter(entries__game=game).first():
        played.entries.filter(game=game).update(voided=game.ruling == Ruling.VOIDED)
        if ranked := list(played.entries.exclude(rank=None).order_by("pk")):
            _score(played.room, ranked)


def _score(room: Room, entries: list[RoundEntry]) -> None:
    voided = {entry for entry in entries if entry.voided}
    format_of(room).score(entries, voided)
    if room.gate:
        _discount_computers(room, entries, voided)
    RoundEntry.objects.bulk_update(entries, ["status", "progress", "rank", "points"])


def _discount_computers(room: Room, entries: list[RoundEntry], voided: set[RoundEntry]) -> None:
    """A class's points go into its marks, so each pupil gets the points of the same round without any computer."""
    if computers := set(room.seats.exclude(computer="").values_list("pk", flat=True)):
        people = [entry for entry in entries if entry.seat_id not in computers]
        alone = [copy(entry) for entry in people]
        format_of(room).score(alone, voided)
        for entry, scored in zip(people, alone, strict=True):
            entry.points = scored.points
