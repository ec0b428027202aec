"""Who may see the moves and the answer of a mode's games. `games.access.GameAccess` applies these rules."""

from abc import ABC, abstractmethod

from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from games.models import GameSession


class Secrecy(ABC):
    """A subclass must answer the two abstract questions. Every other default hides as much as it can."""

    # If true, a player cannot open a hidden game that a guest began in this browser until they record it as theirs.
    claim_to_see = True

    @abstractmethod
    def secret_games(self) -> Q:
        """A filter for the games whose answer other players may still be looking for."""

    @abstractmethod
    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        """Why the visitor may not see the answer, nor anyone else's moves. Empty if they may."""

    def hides_from_winner(self, game: GameSession) -> bool:
        """Whether a hidden answer is hidden again from the player who found it, after the page that shows their win."""
        return True

    def may_watch(self, game: GameSession, visitor: Visitor) -> bool:
        """Whether someone other than its owner may open the game while it is in play."""
        return False

    def is_covered(self, game: GameSession) -> bool:
        """Whether the game was dealt ahead of its start, so that even its owner may not see it yet."""
        return False


class Hidden(Secrecy):
    """The default for a mode that chooses nothing: a finished game shows only its result."""

    def secret_games(self) -> Q:
        return Q()

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        return _("You cannot see this")


class Public(Secrecy):
    """A finished game is open to anyone who has its link."""

    def secret_games(self) -> Q:
        return Q(pk__in=[])

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        return ""
