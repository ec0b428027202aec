"""A race: any game, for many players on one clock."""

import secrets
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from common import queues
from games.protocol import Json
from games.puzzles import Puzzle
from games.rivals import Plan
from rooms.formats.base import Format
from rooms.models import Room, Round, RoundEntry, RoundSettings, Seat


class Race(Format):
    key = "race"
    takes_latecomers = takes_computers = True
    title = _("Race")
    tagline = _("Who solves it best? Up to 100 players.")
    scoring_note = _("A point for solving, and one for each player you beat.")

    def answer(self, ended: Round) -> Json | None:
        return None if ended.puzzle_each else ended.game_type.answer(ended.spec)

    def headline(self, names: str, winners: Sequence[RoundEntry]) -> str:
        if any(entry.won for entry in winners):
            return super().headline(names, winners)
        return gettext("Nobody solved it. %(names)s got furthest.") % {"names": names}

    def check_settings(self, settings: RoundSettings) -> None:
        """A trial draw refuses impossible settings now, and not when everyone is waiting to start."""
        settings.game_type.draw(settings.puzzle)

    def new_round(self, room: Room) -> Round:
        if room.chosen or room.game_type.one_puzzle_per_race:
            puzzle = room.game_type.draw(room.puzzle)
            return Round(level=puzzle.level.key, spec=puzzle.spec)
        return Round(level=room.level, spec=room.spec, puzzle_each=True)

    def plan_computers(self, new: Round, seats: Sequence[Seat]) -> dict[Seat, Plan]:
        """This queues with reviews, so that no player's hint or move waits for it."""
        if not (rivals := new.game_type.rivals):
            return {}
        return {
            seat: queues.REVIEWING.run(rivals.plan, puzzle.spec, seat.computer, secrets.randbits(64))
            for seat, puzzle in zip(seats, self.puzzles(new, seats), strict=True)
        }

    def puzzles(self, running: Round, seats: Sequence[Seat]) -> list[Puzzle]:
        puzzle = Puzzle(running.level_info, running.spec)
        return [running.game_type.draw(puzzle) if running.puzzle_each else puzzle for _seat in seats]

    def score(self, entries: Sequence[RoundEntry], voided: Collection[RoundEntry]) -> None:
        """A player gets a point for solving the puzzle, and one for each player they beat."""
        keys = [_sort_key(entry, entry in voided) for entry in entries]
        order = sorted(keys)
        for entry, key in zip(entries, keys, strict=True):
            entry.rank = bisect_left(order, key) + 1
            entry.points = len(order) - bisect_right(order, key) + (entry.won and entry not in voided)


def _sort_key(entry: RoundEntry, is_voided: bool) -> tuple[float, ...]:
    """Winners come first, in the order of the leaderboard of best results. The others follow by how far they got."""
    if is_voided:
        return (2,)
    return (0, entry.score or 0, entry.elapsed_ms) if entry.won else (1, -entry.progress)
