"""Inviting someone who has an account into a class, as a pupil or a teacher."""

from datetime import timedelta

from django.db import transaction

from accounts import privacy
from accounts.limits import Limit
from accounts.models import User
from classes.access import member_of
from classes.models import MOST_TEACHERS, Invitation, SchoolClass
from classes.services.rosters import check_class_limit, check_room_for, enrol
from classes.services.transactions import class_transaction, lock_existing_player
from common.refusal import Refusal, gettext_noop

INVITATIONS = Limit("invitations", 300, timedelta(hours=1))


def lock_named_player(username: str) -> User:
    """A card's account is never found. If it joined another class, its own teachers could get in with its card."""
    if player := User.objects.named(username).filter(privacy.public("pk"), is_active=True).first():
        lock_existing_player(player)
        return player
    raise Refusal(gettext_noop("No player has that name."))


@transaction.atomic
def invite(*, teacher: User, school_class: SchoolClass, username: str, name: str, to_teach: bool) -> User:
    player = lock_named_player(username)
    with class_transaction(school_class):
        if member_of(school_class, player):
            raise Refusal(gettext_noop("That player is in this class already."))
        school_class.invitations.filter(player=player).delete()
        if not to_teach:
            check_room_for(school_class, 1)
        elif school_class.teachers.count() + school_class.invitations.filter(to_teach=True).count() >= MOST_TEACHERS:
            raise Refusal(gettext_noop("A class has at most %(most)d teachers."), most=MOST_TEACHERS)
        if not INVITATIONS.spend(teacher.pk):
            raise Refusal(
                gettext_noop("You have reached the limit of %(most)d invitations an hour."), most=INVITATIONS.most
            )
        school_class.invitations.create(player=player, to_teach=to_teach, name=name or player.username)
    return player


@transaction.atomic
def accept(*, invitation: Invitation) -> None:
    school_class, player = invitation.school_class, invitation.player
    User.objects.lock(player.pk)  # or a deletion of the account that is under way would miss the new place
    if invitation.to_teach:
        check_class_limit(player)
    with class_transaction(school_class):
        if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
            return  # it was accepted in another tab, or withdrawn
        if invitation.to_teach:
            school_class.teachers.add(player)
        else:
            enrol(school_class, player, name=invitation.name)


def remove_teacher(*, school_class: SchoolClass, teacher: User) -> None:
    with class_transaction(school_class, even_archived=True):
        if not school_class.teachers.exclude(pk=teacher.pk).exists():
            raise Refusal(gettext_noop("A class needs a teacher. Invite another first, or delete the class."))
        school_class.teachers.remove(teacher)
