"""The computer in a duel. It guesses as it does in a race, but one guess at a time and in a game of its own."""

from contextlib import suppress

from common import queues
from common.refusal import Refusal
from games.bulls.duel.sheets import seen_by_its_player
from games.models import GameSession
from games.services.moves import make_move
from rooms.models import RoundEntry, Seat


def guess(seat: Seat, entry: RoundEntry) -> None:
    from games.bulls.solver import codebreaker  # imported late, because NumPy is slow to load

    game = GameSession.objects.with_state().get(room_entry=entry)
    visible = seen_by_its_player(game)
    number = queues.SOLVING.run(codebreaker.guess, seat.computer, visible.setup, visible.clues, game.public_id)
    with suppress(Refusal):  # the round may have ended, or its opponent left, while it was thinking
        make_move(visitor=seat.owner, game=game, turn=entry.turn, moves=[number])
