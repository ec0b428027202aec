"""The lock that makes changes to one class take turns."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

from django.db import transaction

from accounts.models import User
from classes.models import SchoolClass
from common.refusal import Refusal, gettext_noop


def lock_existing_player(player: User) -> None:
    """Hold a player's row, so that the account is not deleted while a row is added for it."""
    if not User.objects.lock(player.pk):
        raise Refusal(gettext_noop("That player has been deleted."))


@contextmanager
def class_transaction(school_class: SchoolClass, *, even_archived: bool = False) -> Iterator[None]:
    """A transaction that holds the class's row. To avoid a deadlock, lock any player's row before entering it."""
    with transaction.atomic():
        current = SchoolClass.objects.select_for_update(no_key=True).filter(pk=school_class.pk).first()
        if current is None:
            raise Refusal(gettext_noop("This class has been deleted."))
        if current.archived and not even_archived:
            raise Refusal(gettext_noop("This class is archived. A teacher can open it again under Term's end."))
        yield


@contextmanager
def classes_transaction(classes: Iterable[SchoolClass], *, even_archived: bool = False) -> Iterator[None]:
    """A transaction that holds several classes. They are locked by id, so that two requests cannot deadlock."""
    with ExitStack() as locks:
        for school_class in sorted(classes, key=lambda each: each.pk):
            locks.enter_context(class_transaction(school_class, even_archived=even_archived))
        yield
