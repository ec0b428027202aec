"""A player's or a guest's record against each rival."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from django.db.models import Count

from accounts.models import User
from accounts.visitors import Visitor
from games.models import GameSession
from games.protocol import AnyGameType, Json
from rooms.models import EntryStatus, Outcome, RivalResult, Room, RoundEntry
from rooms.rivals.steps import follow_wins
from rooms.state import RoomState


def store_results(state: RoomState) -> None:
    """Call this in the transaction that ends a round, once its entries are ranked."""
    results = RivalResult.objects.bulk_create(_results(state))
    follow_wins([each.game_id for each in results if each.outcome == Outcome.WIN])


def _results(state: RoomState) -> Iterator[RivalResult]:
    """A custom puzzle may be trivial or have a typed answer, and a game with no move was not raced."""
    if not (state.round and state.round.level_info.ranked):
        return
    limit_ms = state.round.limit_ms
    ranked = [(seat, entry) for seat, entry in state.contestants if entry.rank]
    people = {entry.game_id: entry for seat, entry in ranked if not seat.computer and entry.game_id and entry.turn}
    for seat, rival in ranked:
        cut_short = not rival.game_id and rival.status == EntryStatus.STOPPED and rival.elapsed_ms < limit_ms
        if seat.computer and not cut_short:  # the host ended the round before the rival had had its time
            for game_id, entry in people.items():
                yield RivalResult(game_id=game_id, rival=seat.computer, outcome=outcome(entry, rival))


def outcome(entry: RoundEntry, rival: RoundEntry) -> Outcome:
    """To beat a rival, a player must solve the puzzle. Only getting further than the rival is a draw."""
    if (entry.rank or 0) > (rival.rank or 0):
        return Outcome.LOSS
    return Outcome.WIN if entry.won and entry.rank != rival.rank else Outcome.DRAW


def records(visitor: Visitor, game_type: AnyGameType) -> dict[str, Counter[str]]:
    """For each rival, how many of the visitor's games had each `Outcome`."""
    results = RivalResult.objects.of(visitor).counted().filter(game__game_key=game_type.key)
    found = defaultdict[str, Counter[str]](Counter)
    for rival, result, count in results.values_list("rival", "outcome").annotate(Count("pk")):
        found[rival][result] = count
    return found


def rival_raced_in(game: GameSession) -> str:
    """The rival, if the game was started by "Race the computer" and its room is still there. Otherwise empty."""
    return Room.objects.filter(rounds__entries__game=game).values_list("rival", flat=True).first() or ""


def export(player: User) -> list[Json]:
    """A voided game has no outcome."""
    results = RivalResult.objects.of(Visitor(player)).select_related("game").order_by("pk")
    return [
        {"game": each.game.public_id, "rival": each.rival, "outcome": None if each.game.excluded else each.outcome}
        for each in results
    ]
