"""When a game in a duel takes a guess."""

from django.utils.translation import gettext_lazy as _

from common.refusal import Refusal, gettext_noop
from games.bulls.duel.format import DUEL
from games.models import GameSession
from rooms.modes import ROUND_OVER, RoomMode, room_of
from rooms.services.advance import advance, advance_on_commit
from rooms.state import RoomState


class DuelMode(RoomMode):
    key = DUEL.key
    tag = _("duel")
    counts_in_stats = False  # a duel can be won without finding the secret, and lost one guess short of it

    def catch_up(self, game: GameSession) -> None:
        if not advance(room_of(game)).running:
            game.refresh_from_db()

    def before_move(self, game: GameSession) -> None:
        super().before_move(game)
        state = RoomState.of(room_of(game))
        seat, entry = state.contestant_of(game) or (None, None)
        # The computer may guess after the deadline, since only a stopped server can have made it late.
        if not (seat and entry) or (DUEL.should_end(state) and not seat.computer):
            raise Refusal(ROUND_OVER)
        if entry.turn == game.turn and not DUEL.may_move(state, entry):
            raise Refusal(gettext_noop("You are one guess ahead. Wait for your opponent to guess."))

    def after_move(self, game: GameSession) -> None:
        super().after_move(game)
        if not game.over:
            advance_on_commit(game)
