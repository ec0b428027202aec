"""The site as a player in a duel."""

from contextlib import suppress

from django.utils.translation import gettext_lazy as _

from common import queues
from common.refusal import Refusal
from games.bulls.duel.sheets import seen_by_its_player
from games.models import GameSession
from games.services.moves import make_move
from rooms.models import RoundEntry, Seat

NAMES = {"best": _("Best codebreaker"), "easy": _("Easy codebreaker")}


def guess(seat: Seat, entry: RoundEntry) -> None:
    from games.bulls.solver import codebreaker  # imported late, because NumPy is slow to load

    game = GameSession.objects.with_state().get(room_entry=entry)
    visible = seen_by_its_player(game)
    choose = codebreaker.best_guess if seat.computer == "best" else codebreaker.easy_guess
    number = queues.SOLVING.run(choose, visible.setup, visible.clues, game.public_id)
    with suppress(Refusal):  # the round may have ended, or the rival left, while it was thinking
        make_move(visitor=seat.owner, game=game, turn=entry.turn, moves=[number])
