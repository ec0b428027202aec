"""Beginning and ending a round."""

from datetime import datetime, timedelta

from django.utils import timezone

from common.refusal import Refusal, gettext_noop
from games.models import GameSession, GameSessionQuerySet
from games.services.finishing import time_out
from games.services.starting import create_game
from rooms.formats import format_of
from rooms.models import MOST_ROUNDS, EntryStatus, Room, Round, RoundEntry, RoundSettings, Seat
from rooms.rivals.plans import enter_rivals, finish_rivals
from rooms.services.ranks import rank_round
from rooms.services.transactions import lock_players, room_transaction
from rooms.state import RoomState


def check_round_limit(state: RoomState) -> None:
    if state.number >= MOST_ROUNDS:
        raise Refusal(gettext_noop("This room has had its %(most)d rounds. Open a new room."), most=MOST_ROUNDS)


def begin_round(*, seen: RoomState, only_if_ready: bool) -> None:
    """Does nothing if, since the room was `seen`, another request has begun the round or changed its settings."""
    check_round_limit(seen)
    room, room_format = seen.room, format_of(seen.room)
    new = room_format.new_round(room)
    new.game_key = room.game_key
    plans = room_format.plan_computers(new, seen.computers)
    with room_transaction(room) as state:
        fields = ("game_key", "spec", "pattern", "difficulty")
        unchanged = state.number == seen.number and all(getattr(state.room, f) == getattr(room, f) for f in fields)
        unchanged = unchanged and state.computers == seen.computers
        if state.running or state.room.closed or not unchanged or (only_if_ready and not state.all_ready):
            return
        # A room can have a player too many, if someone took the place of a player whose ban was then lifted.
        seats = lock_players(state.starters[: room_format.most_players])
        if len(seats) < room_format.fewest_players or all(seat.computer for seat in seats):
            raise Refusal(gettext_noop("Nobody is here to play yet. Give your players the room's code."))
        _start(state, new, [seat for seat in seats if seat not in plans])
        enter_rivals(new, {seat: plans[seat] for seat in seats if seat in plans})
        room.seats.update(ready=False, secret="")
        if room.chosen:  # an answer that the host set is good for one round only
            game_type = room.game_type
            state.room.choose(RoundSettings(game_type, game_type.puzzle(game_type.default_level), state.room.minutes))
            state.room.save()


def _start(state: RoomState, new: Round, seats: list[Seat]) -> None:
    room = state.room
    new.room, new.number = room, state.number + 1
    new.starts_at = timezone.now() + format_of(room).countdown
    new.limit_at = new.starts_at + timedelta(minutes=format_of(room).fixed_minutes or room.minutes)
    new.save()
    if games := _deal(room, new, seats):
        new.head_start = room.game_type.progress(games[0].state)
        new.save(update_fields=["head_start"])


def deal_in(*, room: Room, seat: Seat) -> None:
    """Let a latecomer into the running round, on the same clock as the others."""
    room_format = format_of(room)
    with room_transaction(room) as state:
        late = [each for each in state.seats if each == seat and room_format.is_late(state, each)]
        if state.running and not room_format.should_end(state) and lock_players(late):
            _deal(room, state.running, late)


def _deal(room: Room, running: Round, seats: list[Seat]) -> list[GameSession]:
    if not format_of(room).has_games:
        RoundEntry.objects.bulk_create(RoundEntry(round=running, seat=seat) for seat in seats)
        return []
    games = [
        create_game(visitor=seat.owner, game_type=running.game_type, puzzle=puzzle, mode=room.format)
        for seat, puzzle in zip(seats, format_of(room).puzzles(running, seats), strict=True)
    ]
    GameSession.objects.filter(pk__in=[game.pk for game in games]).update(started_at=running.starts_at)
    RoundEntry.objects.bulk_create(
        RoundEntry(round=running, seat=seat, game=game, game_public_id=game.public_id)
        for seat, game in zip(seats, games, strict=True)
    )
    return games


def stop_games(*, seen: RoomState) -> None:
    """Stop a round's games one by one before `end_round`: a hundred in one transaction would hold up the whole site.

    Games that are head to head are left to `end_round`, which must see how they stood together.
    """
    if seen.running and not format_of(seen.room).head_to_head:
        for game in _in_play(seen.running):
            time_out(game=game, at=max(_end_of(seen), seen.running.starts_at))


def end_round(*, room: Room, number: int, only_if_due: bool) -> None:
    """Stop the games that are still in play, and give out ranks and points."""
    with room_transaction(room) as state:
        if not state.running or state.number != number:
            return
        lock_players(seat for seat, _entry in state.contestants)
        games = list(_in_play(state.running).select_for_update(of=["self"]))
        # A move takes no lock on the room, so the entries may have changed until their games were locked.
        state = RoomState.of(state.room)
        if state.running and (format_of(room).should_end(state) or not only_if_due):
            _stop(state, state.running, games)
            rank_round(RoomState.of(state.room))


def _in_play(running: Round) -> GameSessionQuerySet:
    return GameSession.objects.filter(room_entry__round=running).in_play().with_state().order_by("pk")


def _end_of(state: RoomState) -> datetime:
    """A round that is past its deadline ends as of that deadline, however much later someone looks at the room."""
    return min(state.now, format_of(state.room).deadline(state) or state.now)


def _stop(state: RoomState, running: Round, games: list[GameSession]) -> None:
    ended_at, stalled = _end_of(state), format_of(state.room).stalled(state)
    for game in games:
        time_out(game=game, at=max(ended_at, running.starts_at))
    finish_rivals(running)
    running.entries.filter(pk__in=[entry.pk for entry in stalled]).update(status=EntryStatus.STALLED)
    # An entry that is still in play now is one whose game has been deleted.
    running.entries.filter(status=EntryStatus.PLAYING).update(status=EntryStatus.GAVE_UP)
    running.ended_at = ended_at
    running.save(update_fields=["ended_at"])
