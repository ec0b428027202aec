"""Beginning and ending a round."""

from dataclasses import replace
from datetime import datetime, timedelta

from django.utils import timezone

from common.refusal import Refusal, gettext_noop
from games.models import GameSession, GameSessionQuerySet
from games.puzzles import Puzzle
from games.services.playing import time_out
from games.services.starting import create_game
from rooms.models import COUNTDOWN, MOST_MINUTES, MOST_ROUNDS, EntryStatus, Room, Round, RoundEntry, RoundSettings, Seat
from rooms.services.ranks import rank_round
from rooms.services.transactions import lock_players, room_transaction
from rooms.state import RoomState


def check_round_limit(state: RoomState) -> None:
    if state.number >= MOST_ROUNDS:
        raise Refusal(gettext_noop("This room has had its %(most)d rounds. Open a new room."), most=MOST_ROUNDS)


def begin_round(*, seen: RoomState, only_if_ready: bool) -> None:
    """Does nothing if, since the room was `seen`, another request has begun the round or changed its puzzle."""
    check_round_limit(seen)
    room = seen.room
    # May deal a board, so it runs before the write lock is taken.
    puzzle = room.puzzle if room.is_duel or _draws_for_each(room) else room.game_type.draw(room.puzzle)
    with room_transaction(room) as state:
        unchanged = (state.number, state.room.game_key, state.room.spec) == (seen.number, room.game_key, room.spec)
        if state.running or state.room.closed or not unchanged or (only_if_ready and not state.all_ready):
            return
        seats = lock_players(state.starters)
        if len(seats) < (2 if room.is_duel else 1):
            raise Refusal(gettext_noop("Nobody is here to play yet. Give your players the room's code."))
        _deal(state, puzzle, seats)
        room.seats.update(ready=False, secret="")
        if room.chosen:  # an answer is good for one round
            game_type = room.game_type
            state.room.choose(RoundSettings(game_type, game_type.puzzle(game_type.default_level), state.room.minutes))
            state.room.save()


def _draws_for_each(room: Room) -> bool:
    return not (room.is_duel or room.chosen or room.game_type.one_puzzle_per_race)


def _racers_puzzle(running: Round) -> Puzzle:
    puzzle = Puzzle(running.level_info, running.spec)
    return running.game_type.draw(puzzle) if running.puzzle_each else puzzle


def _deal(state: RoomState, puzzle: Puzzle, seats: list[Seat]) -> None:
    room, starts_at = state.room, timezone.now() + COUNTDOWN
    begun = room.rounds.create(
        number=state.number + 1,
        game_key=room.game_key,
        level=puzzle.level.key,
        spec=puzzle.spec,
        puzzle_each=_draws_for_each(room),
        starts_at=starts_at,
        limit_at=starts_at + timedelta(minutes=MOST_MINUTES if room.is_duel else room.minutes),
    )
    if room.is_duel:
        puzzles = [replace(puzzle, spec=puzzle.spec | {"secret": rival.secret}) for rival in reversed(seats)]
    else:
        puzzles = [_racers_puzzle(begun) for _seat in seats]
    games = _enter(room, begun, dict(zip(seats, puzzles, strict=True)))
    begun.head_start = room.game_type.progress(games[0].state)
    begun.save(update_fields=["head_start"])


def deal_in(*, room: Room, seat: Seat) -> None:
    """Let a latecomer into the race, on the shared clock."""
    with room_transaction(room) as state:
        late = [each for each in state.seats if each == seat and state.is_late(each)]
        if (running := state.running) and not state.should_end and lock_players(late):
            _enter(room, running, {late[0]: _racers_puzzle(running)})


def _enter(room: Room, running: Round, puzzles: dict[Seat, Puzzle]) -> list[GameSession]:
    games = [
        create_game(visitor=seat.owner, game_type=running.game_type, puzzle=puzzle, mode=room.format)
        for seat, puzzle in puzzles.items()
    ]
    GameSession.objects.filter(pk__in=[game.pk for game in games]).update(started_at=running.starts_at)
    RoundEntry.objects.bulk_create(
        RoundEntry(round=running, seat=seat, game=game, game_public_id=game.public_id)
        for seat, game in zip(puzzles, games, strict=True)
    )
    return games


def stop_racers(*, seen: RoomState) -> None:
    """Before a race's `end_round`, and one at a time: a hundred games at once would hold up the whole site's moves."""
    if seen.running and not seen.room.is_duel:
        for game in _in_play(seen.running):
            time_out(game=game, at=max(_end_of(seen), seen.running.starts_at))


def end_round(*, room: Room, number: int, only_if_due: bool) -> None:
    """Stop the games that are still in play, and give out ranks and points."""
    with room_transaction(room) as state:
        if not state.running or state.number != number:
            return
        lock_players(seat for seat in state.seats if seat.pk in state.entries)
        games = list(_in_play(state.running).select_for_update(of=["self"]))
        state = RoomState.of(state.room)  # moves take no lock on the room, so only now have they stopped
        if state.running and (state.should_end or not only_if_due):
            _stop(state, state.running, games)
            rank_round(RoomState.of(state.room))


def _in_play(running: Round) -> GameSessionQuerySet:
    return GameSession.objects.filter(room_entry__round=running).in_play().with_state().order_by("pk")


def _end_of(state: RoomState) -> datetime:
    """The deadline, however much later anyone has looked."""
    return min(state.now, state.deadline or state.now)


def _stop(state: RoomState, running: Round, games: list[GameSession]) -> None:
    ended_at = _end_of(state)
    stalling = state.is_overdue and ended_at < running.limit_at
    people = [state.entries[seat.pk] for seat in state.seats if seat.pk in state.entries and not seat.computer]
    stalled = [entry.pk for entry in people if stalling and state.may_guess(entry)]  # the codebreaker guesses second
    for game in games:
        time_out(game=game, at=max(ended_at, running.starts_at))
    running.entries.filter(pk__in=stalled).update(status=EntryStatus.STALLED)
    running.entries.filter(status=EntryStatus.PLAYING).update(status=EntryStatus.GAVE_UP)  # its game was deleted
    running.ended_at = ended_at
    running.save(update_fields=["ended_at"])
