"""One change to a class at a time. Take any player's lock before this one."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from classes.models import SchoolClass
from common.refusal import Refusal, gettext_noop


@contextmanager
def changing(school_class: SchoolClass, *, even_archived: bool = False) -> Iterator[None]:
    with transaction.atomic():
        current = SchoolClass.objects.select_for_update(no_key=True).filter(pk=school_class.pk).first()
        if current is None:
            raise Refusal(gettext_noop("This class has been deleted."))
        if current.archived and not even_archived:
            raise Refusal(gettext_noop("This class is archived. A teacher can open it again under Term's end."))
        yield
