"""The rules for a game of a daily or challenge."""

from django.db.models import Prefetch, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.visitors import Visitor
from challenges import today
from challenges.models import ATTEMPT, GRACE, LATE, PRACTICE, TWICE, ChallengeEntry
from games.models import GameSession
from games.modes import ONLY_ATTEMPT, Mode
from games.secrecy import Public, Secrecy
from games.services.finishing import time_out

REMARKS = {"": _("daily or challenge"), LATE: _("not finished in time"), TWICE: _("second attempt")}
WHY_UNRANKED = {
    "": _("Dailies and challenges are ranked on their own page."),
    LATE: _("This attempt was not finished in time, so it is not ranked."),
    TWICE: _("This player has two attempts at the puzzle, so neither is ranked."),
}


class ChallengeSecrecy(Secrecy):
    """Only a challenge with one answer for everyone hides anything, and only until it has closed."""

    def secret_games(self) -> Q:
        return Q(entry__challenge__one_answer=True, entry__challenge__closes_at__gt=timezone.now() - GRACE)

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        if game.entry.challenge.hides_answer_from(visitor.player):
            return _("Others can still play this puzzle. The moves and the answer stay hidden until it closes.")
        return ""

    def hides_from_winner(self, game: GameSession) -> bool:
        return game.entry.challenge.chosen


class ChallengeMode(Mode):
    related = [Prefetch("entry", ChallengeEntry.objects.select_related("challenge__maker"))]

    def title(self, game: GameSession) -> str:
        return str(game.entry.challenge)

    def link(self, game: GameSession) -> str:
        return game.entry.challenge.get_absolute_url()


class AttemptMode(ChallengeMode):
    key = name = ATTEMPT
    listed = screened = True
    secrecy = ChallengeSecrecy()
    template_folder = "challenges/attempt_mode"

    def remark(self, unranked: str) -> StrOrPromise:
        return REMARKS[unranked]

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        if game.as_guest and not game.unranked:
            return _("An attempt begun as a guest is never ranked.")
        return WHY_UNRANKED[game.unranked]

    def why_undeletable(self, game: GameSession) -> StrOrPromise:
        return "" if game.entry.challenge.revealed else ONLY_ATTEMPT

    def claim_warning(self, game: GameSession, player: User) -> StrOrPromise:
        challenge = game.entry.challenge
        if not challenge.attempts.filter(player=player).exists():
            return _("This becomes your one attempt at the puzzle, and it is not ranked.") if challenge.is_open else ""
        if challenge.one_answer:
            return _("You have your own attempt at this puzzle. If you record this one too, neither is ranked.")
        return ""

    def catch_up(self, game: GameSession) -> None:
        if game.entry.challenge.is_over:
            time_out(game=game, at=game.entry.challenge.deadline)

    def after_claim(self, game: GameSession) -> None:
        """With one answer for everyone, the guest's attempt may have been a look at it before the player's own."""
        attempts = game.entry.challenge.attempts.filter(player=game.player)
        if game.entry.challenge.one_answer and attempts.count() > 1:
            attempts.update(unranked=TWICE)
        if not game.over:  # A finished game is followed by `result_changed`.
            today.recount(game)


class PracticeMode(ChallengeMode):
    key, name = PRACTICE, "practice"
    secrecy = Public()
    template_folder = "challenges/practice_mode"
    pausable = takes_hints = True
    tag = _("practice")

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("Practice is not ranked.")
