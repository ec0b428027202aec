"""Moves from a page's script, which sends each one without waiting for the reply to the last.

A click that changes nothing takes no turn, so a page cannot foresee `turn`. It numbers its moves instead, and the game
remembers who sent the latest and how many. A move that comes again, by whatever way, is then known and skipped.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.models import MAX_SENDER, GameSession
from games.protocol import Json, MoveResult
from games.services.moves import make_move

MAX_MOVES = 100
MAX_PAGE_CLOCK_MS = 24 * 60 * 60 * 1000
NAME = re.compile(rf"[0-9A-Za-z]{{1,{MAX_SENDER}}}")


@dataclass(frozen=True)
class Batch:
    game: str  # its public id
    sender: str  # a name that the page made up
    number: int  # how many moves it sent before these
    turn: int  # the latest that it has seen
    moves: Sequence[Json]  # each as the fields of the move form

    @classmethod
    def read(cls, message: Any) -> Self:
        match message:
            case {
                "game": str(game),
                "sender": str(sender),
                "number": int(number),
                "turn": int(turn),
                "moves": list(moves),
            } if NAME.fullmatch(game) and NAME.fullmatch(sender) and number >= 0 and all(map(_is_move, moves)):
                if len(moves) > MAX_MOVES:
                    raise Refusal(gettext_noop("One request holds at most %(most)d clicks."), most=MAX_MOVES)
                return cls(game, sender, number, turn, moves)
        raise Refusal(gettext_noop("That message could not be read."))

    @property
    def echo(self) -> Json:
        """Begins the reply, so that the page knows what it answers."""
        return {"game": self.game, "sender": self.sender, "number": self.number}

    @property
    def page_clock_ms(self) -> int:
        """The time on the page's clock at the last of these moves, or 0 if it gives none that can be believed."""
        times = (move.get("at_ms") for move in self.moves)
        return max((ms for ms in times if isinstance(ms, int) and 0 <= ms <= MAX_PAGE_CLOCK_MS), default=0)

    def received(self, game: GameSession) -> int:
        return game.received if game.sender == self.sender else 0

    def is_stale(self, game: GameSession) -> bool:
        """Whether the game has moved on without the sender, or a move before these is missing."""
        return self.number > self.received(game) or (game.sender != self.sender and game.turn != self.turn)


def play_batch(*, visitor: Visitor, game: GameSession, batch: Batch) -> MoveResult | None:
    """Play those of the moves that are new. None means that nothing was stored."""
    new = batch.moves[batch.received(game) - batch.number :]
    if game.over or batch.is_stale(game) or not new:
        return None
    forms = ({name: [str(value)] for name, value in move.items()} for move in new)
    moves = [move for fields in forms for move in game.game_type.read_moves(game.state, fields)]
    return make_move(
        visitor=visitor,
        game=game,
        turn=game.turn,
        moves=moves,
        sender=batch.sender,
        received=batch.number + len(batch.moves),
        page_clock_ms=batch.page_clock_ms,
    )


def _is_move(move: object) -> bool:
    return isinstance(move, dict) and all(isinstance(value, str | int) for value in move.values())
