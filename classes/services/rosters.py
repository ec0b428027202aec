"""Making a class, and changing who is in it."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from django.db import transaction

from accounts.limits import Limit
from accounts.models import User
from classes.access import may_make_classes
from classes.models import MOST_CLASSES, Pupil, SchoolClass
from classes.roster.reader import MOST_PUPILS, ListedPupil
from classes.services import cards
from classes.services.live import clear_seats, rename_seats
from classes.services.transactions import class_transaction
from common.refusal import Refusal, gettext_noop

NEW_CARDS = Limit("cards", 5000, timedelta(hours=1))  # for each address; enough for a large school at once


def check_class_limit(teacher: User) -> None:
    """Call this inside a transaction. It locks the teacher's row, so that two requests cannot both pass."""
    if not User.objects.lock(teacher.pk):
        raise Refusal(gettext_noop("That player has been deleted."))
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
def make_class(*, teacher: User, name: str, pupils: Sequence[ListedPupil], address: str) -> tuple[SchoolClass, bool]:
    """The class, and whether it is new. The same list under the same name, as after Back, makes no second class."""
    if not may_make_classes(teacher):
        raise Refusal(gettext_noop("This account may not make classes."))
    User.objects.lock(teacher.pk)
    for earlier in teacher.classes_taught.filter(name=name, archived=False):
        if list(earlier.pupils.values_list("name", "number")) == list(pupils):
            return earlier, False
    check_class_limit(teacher)
    school_class = SchoolClass.objects.create(name=name)
    school_class.teachers.add(teacher)
    add_pupils(school_class=school_class, pupils=pupils, address=address)
    return school_class, True


def add_pupils(*, school_class: SchoolClass, pupils: Sequence[ListedPupil], address: str) -> None:
    with class_transaction(school_class):
        # The same list again comes from the Back button. A single name may be a second pupil who is called the same.
        if len(pupils) > 1 and set(pupils) <= set(school_class.pupils.values_list("name", "number")):
            raise Refusal(gettext_noop("All these pupils are in the class already. Add a namesake on their own."))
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


def rename_pupils(*, school_class: SchoolClass, changes: Mapping[int, ListedPupil]) -> None:
    with class_transaction(school_class, even_archived=True):
        for pupil_id, (name, number) in changes.items():
            school_class.pupils.filter(pk=pupil_id).update(name=name, number=number)
    rename_seats(school_class.pupils.filter(pk__in=changes))


def remove_pupil(*, pupil: Pupil) -> None:
    """A card's account is deleted. A pupil's own account is only taken off the roster."""
    with transaction.atomic():
        User.objects.lock(pupil.player_id)  # the pupil may be making the account their own at this moment
        place = Pupil.objects.filter(pk=pupil.pk)
        cards.sign_out(place)
        place.delete()
    clear_seats(pupil)
    cards.delete_loose_accounts([pupil.player_id])
