"""The socket that carries a page's moves. `games.services.batches` describes its messages."""

from django.http import Http404
from django.utils.translation import gettext as _

from accounts.sessions import keep_alive
from accounts.sockets import VisitorSocket
from common import deletions
from common.sockets import Message
from games.access import GameAccess, find_own_game
from games.models import GameSession
from games.modes import mode_of
from games.services.batches import Batch
from games.views.moves import reply_to_batch


class MoveSocket(VisitorSocket):
    # Reading the game costs as much as the rest of a move, so it is kept from one to the next. If anything else has
    # changed it, the move's claim on its turn fails, and it is read again.
    _kept: GameSession | None = None

    def is_quick(self, message: Message) -> bool:
        """A kept game has begun, so this move cannot need a slow deal."""
        return self._kept is not None and message.get("game") == self._kept.public_id

    def receive(self, message: Message) -> Message:
        batch = Batch.read(message)
        if batch.moves:
            keep_alive(self.request)
        kept, self._kept = self._kept, None
        try:
            if kept and kept.public_id == batch.game and batch.moves:
                deletions.remember(kept)
                access = GameAccess(self.visitor, kept)
            else:
                access = find_own_game(self.visitor, batch.game)
            reply, access = reply_to_batch(self.request, access, batch)
        except Http404:
            return batch.echo | {"error": _("Nothing here"), "gone": True}
        if mode_of(access.game).socket_may_cache and access.game.clock_runs and "error" not in reply:
            self._kept = access.game
        return reply
