"""Setting work, and doing it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from classes.access import Member
from classes.models import MOST_ASSIGNMENTS, Assignment, DrillCount, Entry, Kind
from classes.services.changing import changing
from common.refusal import Refusal, gettext_noop
from games.models import GameSession, GameSessionQuerySet
from games.puzzles import Puzzle
from games.services.starting import check_start_limit, create_game

MODE = "assignment"


def give_puzzle(*, assignment: Assignment, puzzle: Puzzle, different: bool) -> None:
    """To one that is not saved yet. It may deal a board, so call it before the write lock is taken."""
    if different and puzzle.chosen:
        raise Refusal(gettext_noop("Your own puzzle is the same for everyone. Clear it, or untick the box."))
    shared = assignment.game_type.share(puzzle)  # if `different`, a trial: too many mines are refused now
    assignment.level, assignment.spec, assignment.chosen = shared.level.key, puzzle.spec, puzzle.chosen
    assignment.shared_spec = None if different else shared.spec


def assign(*, assignment: Assignment) -> None:
    with changing(assignment.school_class):
        if assignment.school_class.assignments.count() >= MOST_ASSIGNMENTS:
            raise Refusal(
                gettext_noop("A class has at most %(most)d assignments. Delete an old one first."),
                most=MOST_ASSIGNMENTS,
            )
        assignment.save()


def delete_assignment(*, assignment: Assignment) -> None:
    with changing(assignment.school_class):
        Assignment.objects.filter(pk=assignment.pk).delete()


def tries_of(assignment: Assignment, player: User) -> GameSessionQuerySet:
    """Latest first."""
    return player.games.filter(assignment_entry__assignment=assignment).order_by("-pk")


def may_see_answers(assignment: Assignment, member: Member) -> bool:
    """Not a pupil who has yet to play it, however late they are."""
    if member.teaches:
        return True
    if not assignment.shows_answers:
        return False
    latest = tries_of(assignment, member.player).first()
    if latest and not latest.over:
        return False
    return assignment.school_class.archived or not _may_begin(assignment, member.player, latest)


def play_puzzle(*, assignment: Assignment, player: User) -> GameSession:
    """Begin the pupil's try if they have one left, or else give the latest."""
    latest = tries_of(assignment, player).first()
    if latest and not _may_begin(assignment, player, latest):
        return latest
    puzzle = assignment.puzzle(first_try=latest is None)  # may deal a board, so before the write lock is taken
    visitor = Visitor(player)
    with transaction.atomic():
        check_start_limit(visitor)
        with _working_on(assignment):
            if (begun := tries_of(assignment, player).first()) and begun != latest:  # in another tab
                return begun
            assignment.extra_tries.filter(player=player).delete()
            game = create_game(visitor=visitor, game_type=assignment.game_type, puzzle=puzzle, mode=MODE)
            Entry.objects.create(game=game, assignment=assignment)
    return game


def allow_another_try(*, assignment: Assignment, player: User) -> None:
    with _working_on(assignment):
        latest = tries_of(assignment, player).first()
        if not (latest and latest.over):
            raise Refusal(gettext_noop("That pupil has not finished their attempt yet."))
        assignment.extra_tries.get_or_create(player=player)


def open_drills(player_id: int, game_key: str) -> Assignment | None:
    """The one that a drill counts towards: of those that the pupil has not finished, the first that is due."""
    finished = DrillCount.objects.filter(player=player_id).exclude(finished_at=None).values("assignment")
    drills = Assignment.objects.filter(
        kind=Kind.DRILLS, game_key=game_key, school_class__pupils__player=player_id, school_class__archived=False
    )
    return drills.exclude(pk__in=finished).order_by("due_at", "pk").first()


@transaction.atomic(savepoint=False)
def count_drill(*, player_id: int, game_key: str, right: bool) -> None:
    """The caller holds a lock on the player's drills."""
    assignment = open_drills(player_id, game_key)
    if assignment and Assignment.objects.select_for_update(no_key=True).filter(pk=assignment.pk):
        count, _ = assignment.drill_counts.get_or_create(player_id=player_id)
        count.done, count.right = count.done + 1, count.right + right
        count.finished_at = timezone.now() if count.done >= assignment.count else None
        count.save()


def _may_begin(assignment: Assignment, player: User, latest: GameSession | None) -> bool:
    return latest is None or (latest.over and assignment.extra_tries.filter(player=player).exists())


@contextmanager
def _working_on(assignment: Assignment) -> Iterator[None]:
    with changing(assignment.school_class):
        if not Assignment.objects.filter(pk=assignment.pk).exists():
            raise Refusal(gettext_noop("This assignment has been deleted."))
        yield
