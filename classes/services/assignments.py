"""Setting, changing and deleting assignments, and pupils' attempts at puzzles."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from django.db import transaction

from accounts.models import User
from accounts.visitors import Visitor
from classes.access import Member
from classes.models import MOST_ASSIGNMENTS, Assignment, AssignmentEntry, Pupil, SchoolClass
from classes.services.transactions import class_transaction, classes_transaction
from common.refusal import Refusal, gettext_noop
from games.models import GameSession, GameSessionQuerySet
from games.puzzles import Puzzle
from games.services.starting import check_start_limit, create_game

MODE = "assignment"


def set_puzzle(*, assignment: Assignment, puzzle: Puzzle) -> None:
    """For an assignment that is not saved yet. This may deal boards, so call it before the write lock is taken."""
    event = assignment.game_type.for_event(puzzle)
    assignment.level, assignment.spec, assignment.chosen = event.level.key, event.spec, event.chosen
    assignment.shared_spec = event.spec if event.chosen else None


def assign(*, assignment: Assignment, pupils: Sequence[Pupil] = (), other_classes: Sequence[SchoolClass] = ()) -> None:
    """Set it for its class, or for only these pupils of it. Each other class gets a copy, for all its pupils."""
    assignment.for_everyone = not pupils
    with classes_transaction([assignment.school_class, *other_classes]):
        add_to_class(assignment.school_class, [assignment])
        assignment.players.add(*(pupil.player_id for pupil in pupils))
        for other in other_classes:
            add_to_class(other, [assignment.copy_for(other)])


def add_to_class(school_class: SchoolClass, assignments: Sequence[Assignment]) -> None:
    """The caller holds the class's lock."""
    if school_class.assignments.count() + len(assignments) > MOST_ASSIGNMENTS:
        raise Refusal(
            gettext_noop("A class has at most %(most)d assignments. Delete old ones from “%(name)s” first."),
            most=MOST_ASSIGNMENTS,
            name=school_class.name,
        )
    Assignment.objects.bulk_create(assignments)


def change_assignment(*, assignment: Assignment, changes: Mapping[str, object]) -> None:
    with assignment_transaction(assignment):
        Assignment.objects.filter(pk=assignment.pk).update(**changes)


def delete_assignment(*, assignment: Assignment) -> None:
    with class_transaction(assignment.school_class):
        Assignment.objects.filter(pk=assignment.pk).delete()


def attempts_of(assignment: Assignment, player: User) -> GameSessionQuerySet:
    """The player's games for the assignment, the latest first."""
    return player.games.filter(assignment_entry__assignment=assignment).order_by("-pk")


def may_see_answers(assignment: Assignment, member: Member) -> bool:
    """A pupil who can still play the puzzle may not, even after it is due."""
    if member.teaches:
        return True
    if not assignment.shows_answers:
        return False
    latest = attempts_of(assignment, member.player).first()
    if latest and not latest.over:
        return False
    return not _may_begin(assignment, member.player, latest)


def play_puzzle(*, assignment: Assignment, player: User) -> GameSession:
    """Begin an attempt if the pupil has one left. Otherwise return their latest."""
    latest = attempts_of(assignment, player).first()
    if latest and not _may_begin(assignment, player, latest):
        return latest
    puzzle = assignment.puzzle(first_attempt=latest is None)  # this may deal a board, so no lock is held yet
    visitor = Visitor(player)
    with transaction.atomic():
        check_start_limit(visitor)
        with assignment_transaction(assignment):
            if (begun := attempts_of(assignment, player).first()) and begun != latest:  # another tab was first
                return begun
            assignment.extra_attempts.filter(player=player).delete()
            game = create_game(visitor=visitor, game_type=assignment.game_type, puzzle=puzzle, mode=MODE)
            AssignmentEntry.objects.create(game=game, assignment=assignment)
    return game


def allow_another_attempt(*, assignment: Assignment, player: User) -> None:
    with assignment_transaction(assignment):
        latest = attempts_of(assignment, player).first()
        if not (latest and latest.over):
            raise Refusal(gettext_noop("That pupil has not finished their attempt yet."))
        assignment.extra_attempts.get_or_create(player=player)


def _may_begin(assignment: Assignment, player: User, latest: GameSession | None) -> bool:
    return latest is None or (latest.over and assignment.extra_attempts.filter(player=player).exists())


@contextmanager
def assignment_transaction(assignment: Assignment) -> Iterator[None]:
    """A `class_transaction` that also refuses if the assignment has been deleted."""
    with class_transaction(assignment.school_class):
        if not Assignment.objects.filter(pk=assignment.pk).exists():
            raise Refusal(gettext_noop("This assignment has been deleted."))
        yield
