from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from training.retries.modes import OnlyItsPlayer, RetryMode

COUNTDOWN = timedelta(seconds=3)


class CoveredUntilStart(OnlyItsPlayer):
    def is_covered(self, game: GameSession) -> bool:
        return game.started_at is not None and timezone.now() < game.started_at


class GhostMode(RetryMode):
    """A retry from the start, on a clock that it shares with the original game."""

    key = "ghost"
    pausable = takes_hints = offers_new_game = False
    socket_may_cache = reports_progress = True
    secrecy = CoveredUntilStart()
    tag = _("ghost")
    template_folder = "training/ghosts"

    def before_move(self, game: GameSession) -> None:
        if self.secrecy.is_covered(game):
            raise Refusal(gettext_noop("Wait for the countdown to end."))
