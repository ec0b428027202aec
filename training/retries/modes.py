from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.visitors import Visitor
from games.models import GameSession
from games.modes import Mode, is_secret, mode_of
from games.services.claiming import claim_games


class RetryMode(Mode):
    key, name = "retry", "practice"
    pausable = True
    counts_in_stats = False  # it is only part of a game
    claim_to_see = True
    tag = _("practice")
    link_label = _("The first game")
    templates = {"outcome": "training/retries/outcome.html"}

    def link(self, game: GameSession) -> str:
        original = game.retry.original
        return original.get_absolute_url() if original else reverse("home")

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Practice is not ranked.")

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        """It may be the copy of a puzzle that others have yet to play."""
        own = game.belongs_to(visitor) and (game.player_id or not visitor.player)
        return "" if own else _("A game that is tried again is shown only to its player.")

    def at_open_puzzles(self) -> Q:
        return Q()

    def claim_warning(self, game: GameSession, player: User) -> StrOrPromise:
        original = _secret_original(game)
        return mode_of(original).claim_warning(original, player) if original else ""

    def after_claim(self, game: GameSession) -> None:
        """The first game comes too, or the player could read its answer here and then make their own attempt."""
        if (original := _secret_original(game)) and original.guest_key and game.player:
            claim_games(player=game.player, guest_key=original.guest_key, only=[original.public_id])


def _secret_original(game: GameSession) -> GameSession | None:
    """The guest's game that this one repeats, while its puzzle is still open."""
    original = game.retry.original
    return original if original and not original.player_id and is_secret(original) else None
