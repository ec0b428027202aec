"""A game beside its ghost: how they stand during the race, and where the time went afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.functional import cached_property

from games.access import GameAccess
from games.models import GameSession
from training.ghosts.protocol import GHOSTS, Checkpoint, Split

MAX_PLACES = 3  # of each kind: where time was lost, and where it was won
SMALLEST_GAP_MS = 100


class Gap(NamedTuple):
    """One part of the puzzle, and how much longer the player took there than the ghost. It is negative if less."""

    own: Split
    ghost: Split

    @property
    def ms(self) -> int:
        return self.own.ms - self.ghost.ms

    @property
    def size_ms(self) -> int:
        return abs(self.ms)


@dataclass(frozen=True)
class GhostRace:
    own: GameAccess
    ghost: GameAccess

    @cached_property
    def checkpoints(self) -> Sequence[Checkpoint]:
        game = self.ghost.game
        return GHOSTS[game.game_key].checkpoints(self.ghost.revealed, game.clock_ms())

    @property
    def ghost_now(self) -> Checkpoint:
        clock_ms = self.own.game.clock_ms()
        return [each for each in self.checkpoints if each.at_ms <= clock_ms][-1]

    @property
    def ghost_has_ended(self) -> bool:
        return self.own.game.clock_ms() >= self.ghost.game.clock_ms()

    @property
    def own_progress(self) -> float:
        return self.own.game.game_type.progress(self.own.game.state)

    @property
    def winner(self) -> str:
        """One of "player" and "ghost", or empty for a draw. Results compare as they do in a race between people."""
        own, ghost = _sort_key(self.own.game), _sort_key(self.ghost.game)
        return "player" if own < ghost else "ghost" if ghost < own else ""

    @cached_property
    def gaps(self) -> list[Gap]:
        """For each part that both finished, from the most time lost to the most time won."""
        ghosts = GHOSTS[self.own.game.game_key]
        own, ghost = ghosts.splits(self.own.revealed), ghosts.splits(self.ghost.revealed)
        return sorted((Gap(own[key], ghost[key]) for key in own if key in ghost), key=lambda gap: -gap.ms)

    @property
    def lost(self) -> list[Gap]:
        return [gap for gap in self.gaps if gap.ms >= SMALLEST_GAP_MS][:MAX_PLACES]

    @property
    def won(self) -> list[Gap]:
        return [gap for gap in reversed(self.gaps) if gap.ms <= -SMALLEST_GAP_MS][:MAX_PLACES]


def ghost_race(own: GameAccess) -> GhostRace | None:
    """None if the original game has been deleted, or hidden from this visitor since the race began."""
    original = GameSession.objects.with_state().filter(retries__game=own.game).first()
    ghost = original and GameAccess(own.visitor, original)
    return GhostRace(own, ghost) if ghost and ghost.exists and ghost.shows_answer else None


def _sort_key(game: GameSession) -> tuple[float, ...]:
    """`score` would not do, because a ghost that was paused or took a hint has none."""
    if not game.won:
        return (1, -game.game_type.progress(game.state))
    return (0, game.turn if game.game_type.move_count else 0, game.clock_ms())
