from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from games.models import GameSession
from games.modes import Mode
from games.secrecy import Hidden


class OnlyItsPlayer(Hidden):
    """The game may be a copy of a puzzle that others have yet to play."""

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        own = game.belongs_to(visitor) and (game.player_id or not visitor.player)
        return "" if own else _("A game that is tried again is shown only to its player.")


class RetryMode(Mode):
    key, name = "retry", "practice"
    pausable = takes_hints = True
    counts_in_stats = False  # it is only part of a game
    secrecy = OnlyItsPlayer()
    tag = _("practice")
    template_folder = "training/retries"

    def link(self, game: GameSession) -> str:
        original = game.retry.original
        return original.get_absolute_url() if original else reverse("home")

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Practice is not ranked.")
