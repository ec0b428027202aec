"""The term's end."""

from django.db import transaction

from accounts.models import User
from classes.models import SchoolClass
from classes.services import cards, live
from classes.services.changing import changing
from rooms.models import Room


def set_archived(*, school_class: SchoolClass, archived: bool) -> None:
    SchoolClass.objects.filter(pk=school_class.pk).update(archived=archived)
    if archived:
        for lesson in school_class.live_lessons.filter(ended=False).select_related("room"):
            live.end_lesson(lesson=lesson)


@transaction.atomic
def delete_class(*, school_class: SchoolClass) -> None:
    """The class and its cards go at once. Its accounts and rooms follow on commit, since they take a while."""
    cards.sign_out(school_class.pupils.all())
    with changing(school_class, even_archived=True):
        holders = list(school_class.pupils.with_cards().values_list("player", flat=True))
        rooms = list(Room.objects.filter(live_lesson__school_class=school_class))
        list(school_class.assignments.select_for_update().values_list("pk"))  # waits for a drill that is being counted
        SchoolClass.objects.filter(pk=school_class.pk).delete()
    transaction.on_commit(lambda: live.delete_rooms(rooms), robust=True)
    transaction.on_commit(lambda: cards.delete_loose_accounts(holders), robust=True)


def stop_teaching(*, teacher: User) -> None:
    """As their account is deleted. Nobody could look after the cards of a class with no teacher."""
    for school_class in teacher.classes_taught.order_by("pk"):
        with changing(school_class, even_archived=True):
            if not school_class.teachers.exclude(pk=teacher.pk).exists():
                delete_class(school_class=school_class)
