"""Making a class, and changing who is in it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import User
from classes.access import may_make_classes, member_of
from classes.models import MOST_CLASSES, Pupil, SchoolClass
from classes.roster.matching import match_pupils
from classes.roster.reader import MOST_PUPILS, ListedPupil
from classes.services import cards
from classes.services.live import clear_seats, rename_seats
from classes.services.transactions import class_transaction, classes_transaction, lock_existing_player
from common.refusal import Refusal, gettext_noop

NEW_CARDS = Limit("cards", 5000, timedelta(hours=1))  # for each address; enough for a large school at once


def check_class_limit(teacher: User) -> None:
    """Call this inside a transaction. It locks the teacher's row, so that two requests cannot both pass."""
    lock_existing_player(teacher)
    if teacher.classes_taught.count() >= MOST_CLASSES:
        raise Refusal(
            gettext_noop("A teacher has at most %(most)d classes. Delete an old one first."), most=MOST_CLASSES
        )


def check_room_for(school_class: SchoolClass, more: int) -> None:
    """Refuse if so many more pupils would not fit. Invited pupils count too."""
    taken = school_class.pupils.count() + school_class.invitations.filter(to_teach=False).count()
    if taken + more > MOST_PUPILS:
        raise Refusal(
            gettext_noop("A class has at most %(most)d pupils. This one has room for %(left)d more."),
            most=MOST_PUPILS,
            left=MOST_PUPILS - taken,
        )


@transaction.atomic
def make_class(
    *, teacher: User, name: str, pupils: Sequence[ListedPupil], address: str, refuse_similar: bool = False
) -> tuple[SchoolClass, bool]:
    """The class, and whether it is new. The same list under the same name, as after Back, makes no second class."""
    if not may_make_classes(teacher):
        raise Refusal(gettext_noop("This account may not make classes."))
    User.objects.lock(teacher.pk)
    for earlier in teacher.classes_taught.filter(name=name, archived=False):
        known = _listed(earlier)
        if known == list(pupils):
            return earlier, False
        if refuse_similar and 2 * len(match_pupils(pupils, known)) >= min(len(pupils), len(known)):
            raise Refusal(
                gettext_noop(
                    "You have a class of this name with these pupils. Change its list on its own page, "
                    "or give this one another name."
                )
            )
    check_class_limit(teacher)
    school_class = SchoolClass.objects.create(name=name)
    school_class.teachers.add(teacher)
    add_pupils(school_class=school_class, pupils=pupils, address=address)
    return school_class, True


def add_newcomers(*, school_class: SchoolClass, pupils: Sequence[ListedPupil], address: str) -> int:
    """Add those who are not in the class yet, and say how many they were."""
    with class_transaction(school_class):
        matches = match_pupils(pupils, _listed(school_class))
        newcomers = [pupil for place, pupil in enumerate(pupils) if place not in matches]
        return add_pupils(school_class=school_class, pupils=newcomers, address=address) if newcomers else 0


def _listed(school_class: SchoolClass) -> list[ListedPupil]:
    return [ListedPupil(*pupil) for pupil in school_class.pupils.values_list("name", "number")]


def add_pupils(*, school_class: SchoolClass, pupils: Sequence[ListedPupil], address: str) -> int:
    with class_transaction(school_class):
        check_room_for(school_class, len(pupils))
        if not NEW_CARDS.spend(address, len(pupils)):
            raise Refusal(
                gettext_noop("Your network has reached the limit of %(most)d new cards an hour. Try again later."),
                most=NEW_CARDS.most,
            )
        Pupil.objects.bulk_create(
            Pupil(school_class=school_class, player=player, name=name, number=number, code=cards.new_code())
            for (name, number), player in zip(pupils, cards.new_accounts(len(pupils)), strict=True)
        )
    return len(pupils)


def rename_pupils(*, school_class: SchoolClass, changes: Mapping[int, ListedPupil]) -> None:
    with class_transaction(school_class, even_archived=True):
        for pupil_id, (name, number) in changes.items():
            school_class.pupils.filter(pk=pupil_id).update(name=name, number=number)
    rename_seats(school_class.pupils.filter(pk__in=changes))


def move_pupil(*, pupil: Pupil, target: SchoolClass) -> None:
    """The account and its card stay as they are. The old class keeps a row for the marks of the work that it set."""
    player = pupil.player
    with transaction.atomic():
        User.objects.lock(player.pk)
        # Only the class that the pupil leaves may be archived.
        with classes_transaction([pupil.school_class, target], even_archived=True), class_transaction(target):
            if not (place := Pupil.objects.filter(pk=pupil.pk).first()):
                raise Refusal(gettext_noop("That pupil is no longer in this class."))
            if member_of(target, player):
                raise Refusal(gettext_noop("That pupil is in that class already."))
            target.invitations.filter(player=player).delete()
            check_room_for(target, 1)
            place.delete()
            enrol(target, player, name=place.name, number=place.number, code=place.code, may_keep=place.may_keep)
            _remember(place, name=place.name, number=place.number)
    clear_seats(pupil)


def enrol(school_class: SchoolClass, player: User, **fields: object) -> None:
    """A pupil who comes back has their old marks again, and is excused from what fell due meanwhile."""
    if former := school_class.former_pupils.filter(player=player).first():
        away = [former.moved_at.timestamp(), timezone.now().timestamp()]
        fields = {"number": former.number, "joined_at": former.joined_at, "excused": [*former.excused, away], **fields}
        former.delete()
    school_class.pupils.create(player=player, **fields)


def remove_pupil(*, pupil: Pupil) -> None:
    """A card's account is deleted. A pupil's own account is only taken off the roster."""
    with transaction.atomic():
        User.objects.lock(pupil.player_id)  # the pupil may be making the account their own at this moment
        with class_transaction(pupil.school_class, even_archived=True):
            place = Pupil.objects.filter(pk=pupil.pk)
            cards.sign_out(place)
            if with_own_account := place.filter(code=None).first():
                _remember(with_own_account)
            place.delete()
    clear_seats(pupil)
    cards.delete_loose_accounts([pupil.player_id])


def _remember(pupil: Pupil, **fields: str) -> None:
    """Keep the dates that the marks of a departing pupil go by, if the class has had any work."""
    school_class = pupil.school_class
    if school_class.assignments.exists() or school_class.live_lessons.exists():
        school_class.former_pupils.create(
            player=pupil.player, joined_at=pupil.joined_at, excused=pupil.excused, **fields
        )
