"""The rules for a game that a teacher has set."""

from django.db.models import Prefetch, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.visitors import Visitor
from classes.access import member_of
from classes.models import Assignment, AssignmentEntry
from classes.services.assignments import MODE, may_see_answers
from games.models import GameSession
from games.modes import ONLY_ATTEMPT, Mode
from games.secrecy import Secrecy


class AssignmentSecrecy(Secrecy):
    """The moves are for the class. An answer that all its pupils share is hidden from them too, until it is due."""

    def secret_games(self) -> Q:
        return Q(
            assignment_entry__assignment__shared_spec__isnull=False,
            assignment_entry__assignment__due_at__gt=timezone.now(),
            assignment_entry__assignment__revealed=False,
        )

    def why_hidden(self, game: GameSession, visitor: Visitor) -> StrOrPromise:
        if (assignment := _assignment(game)) is None:
            return ""
        player, member = visitor.player, member_of(assignment.school_class, visitor.player)
        if not player or not (member or player.is_staff or game.belongs_to(visitor)):
            return _("This was an assignment, so only its class can see the moves.")
        if not assignment.shared_spec or (may_see_answers(assignment, member) if member else assignment.shows_answers):
            return ""
        return _("The answers stay hidden until you have finished, and this is due or your teacher shows them.")

    def hides_from_winner(self, game: GameSession) -> bool:
        assignment = _assignment(game)
        return assignment is not None and assignment.chosen

    def may_watch(self, game: GameSession, visitor: Visitor) -> bool:
        assignment = _assignment(game)
        if not (assignment and (member := member_of(assignment.school_class, visitor.player))):
            return False
        return member.teaches and assignment.school_class.pupils.filter(player=game.player_id).exists()


class AssignmentMode(Mode):
    """Its games stay in their players' histories when the assignment is deleted, and then hide nothing."""

    key = name = MODE
    secrecy = AssignmentSecrecy()
    template_folder = "classes/mode"
    related = [Prefetch("assignment_entry", AssignmentEntry.objects.select_related("assignment"))]

    def title(self, game: GameSession) -> str:
        """Not the teacher's own, which is for the class alone."""
        return " · ".join([gettext("Assignment"), super().title(game)])

    def link(self, game: GameSession) -> str:
        return assignment.get_absolute_url() if (assignment := _assignment(game)) else reverse("classes:index")

    def remark(self, unranked: str) -> StrOrPromise:
        return _("assignment")

    def why_unranked(self, game: GameSession) -> StrOrPromise:
        return _("An assignment goes on no leaderboard.")

    def after_move(self, game: GameSession) -> None:
        AssignmentEntry.objects.filter(game=game).update(last_move_at=timezone.now())

    def why_undeletable(self, game: GameSession) -> StrOrPromise:
        assignment = _assignment(game)
        return ONLY_ATTEMPT if assignment and not assignment.shows_answers else ""


def _assignment(game: GameSession) -> Assignment | None:
    entry: AssignmentEntry | None = getattr(game, "assignment_entry", None)
    return entry.assignment if entry else None
